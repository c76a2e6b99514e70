#include "files/files.hpp"
#include "gui/documents/save_dialogs.hpp"
#include "helpers/program.hpp"
#include "helpers/user.hpp"
#include "scene/recorded_scene.hpp"

#include <QApplication>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

namespace {

void choose(User& user, const QString& choice) {
    for (QPushButton* button : user.window().findChildren<QPushButton*>()) {
        if (button->isVisible() && button->text().startsWith(choice)) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    QFAIL(qPrintable("no button " + choice));
}

void moveEverything(User& user) {
    user.key(Qt::Key_A, Qt::ControlModifier);
    user.key(Qt::Key_Up);
}

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/colisa/recovery";
}

} // namespace

class DocumentsTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_path;
    QByteArray m_original = readFile(casePath("touching.colisa"));

private Q_SLOTS:
    void init() {
        m_path = m_folder.emplace().filePath("R&D <b>.colisa");
        writeFile(m_path, m_original);
        qputenv("XDG_DATA_HOME", m_folder->filePath("data").toUtf8());
    }

    void aFileOpensFittedAndSavesWithItsMarkInTheTitle() {
        User user;
        user.open(m_path);
        QVERIFY(
            contains(user.canvas().camera().visible(0), user.document().live().index().bounds()));
        QVERIFY(user.canvas().hasFocus());
        QCOMPARE(user.window().childAt(user.window().rect().center()), &user.canvas());
        VERIFY_CONTAINS(user.window().windowTitle(), "R&D <b>.colisa");
        moveEverything(user);
        QVERIFY(user.window().isWindowModified());
        user.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!user.window().isWindowModified());
        QCOMPARE(readFile(m_path), user.bytes());
        VERIFY_CONTAINS(user.find<QMenu>("recent")->actions().front()->text(), "R&&D");
    }

    void aDroppedFileOpensOnce() {
        User user;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(m_path), QUrl::fromLocalFile(m_path)});
        QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window(), &enter);
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window(), &drop);
        QTRY_COMPARE(user.document().scene().size(), 7U);
        user.open(m_path);
        QCOMPARE(user.workspace().count(), 2);
    }

    void aBadFileSaysWhy() {
        writeFile(m_path, QByteArray(m_original).replace("\"radius\": 5", "\"radius\": -5"));
        User user;
        user.open(m_path);
        VERIFY_CONTAINS(user.find<QMessageBox>()->text(), "line 12, column 5: shape 7");
        QCOMPARE(user.find<QMessageBox>()->textFormat(), Qt::PlainText);
    }

    void closingAsksBeforeDiscarding() {
        User user;
        user.open(m_path);
        moveEverything(user);
        user.willAnswer(QMessageBox::Cancel);
        QVERIFY(!user.window().close());
        user.willAnswer(QMessageBox::Discard);
        user.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(user.workspace().count(), 1);
        QCOMPARE(readFile(m_path), m_original);
    }

    void aFailedSaveSaysSoAndKeepsTheWork() {
        User user;
        user.open(m_path);
        moveEverything(user);
        const QByteArray work = user.bytes();
        QVERIFY(!user.workspace().page().saveTo(m_folder->filePath("gone/level.colisa")));
        VERIFY_CONTAINS(user.find<QMessageBox>()->text(), "Cannot write");
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(user.workspace().page().path(), m_path);
        QCOMPARE(user.bytes(), work);
    }

    void aChangeOnDiskReloadsUnlessThereIsWorkToLose() {
        User user;
        user.open(m_path);
        writeFile(m_path, QByteArray(m_original).replace("Shared edge", "First"));
        QTRY_VERIFY_WITH_TIMEOUT(user.bytes().contains("First"), 30'000);
        moveEverything(user);
        writeFile(m_path, QByteArray(m_original).replace("Shared edge", "The second"));
        QTRY_VERIFY_WITH_TIMEOUT(user.find<Banner>(), 30'000);
        QVERIFY(user.bytes().contains("First"));
        choose(user, "Reload");
        QTRY_VERIFY_WITH_TIMEOUT(user.bytes().contains("The second"), 30'000);
        QVERIFY(!user.window().isWindowModified());
    }

    void savingOverSomeoneElsesChangeAsksFirst() {
        User user;
        user.open(m_path);
        moveEverything(user);
        const QByteArray theirs = QByteArray(m_original).replace("Shared edge", "Theirs");
        writeFile(m_path, theirs);
        user.willAnswer(QMessageBox::Cancel);
        QVERIFY(!saveCurrentPage(user.workspace()));
        QCOMPARE(readFile(m_path), theirs);
        user.willAnswer(QMessageBox::Yes);
        QVERIFY(saveCurrentPage(user.workspace()));
        QCOMPARE(readFile(m_path), user.bytes());
    }

    void unsavedWorkIsRecoveredAfterAKill_data() {
        QTest::addColumn<bool>("changedSince");
        QTest::newRow("file as it was") << false;
        QTest::newRow("file changed since") << true;
    }

    void unsavedWorkIsRecoveredAfterAKill() {
        QFETCH(bool, changedSince);
        QByteArray work;
        const QString kept = m_folder->filePath("kept");
        {
            User user;
            user.open(m_path);
            moveEverything(user);
            work = user.bytes();
            QTRY_COMPARE_WITH_TIMEOUT(recoveryFolder().entryList({"*.colisa"}).size(), 1, 30'000);
            QVERIFY(RecoveryCopy::findAbandoned().empty());
            // What a kill would leave: the files, with no process behind the lock.
            QVERIFY(QDir().rename(recoveryFolder().path(), kept));
            QFile::remove(QDir(kept).entryInfoList({"*.lock"}).front().filePath());
        }
        QVERIFY(QDir().rename(kept, recoveryFolder().path()));
        const QByteArray onDisk = changedSince ? m_original + "\n" : m_original;
        if (changedSince) {
            writeFile(m_path, onDisk);
        }
        {
            User user;
            user.window().offerRecovery();
            User::settle();
            choose(user, "Recover");
            QTRY_COMPARE_WITH_TIMEOUT(user.bytes(), work, 30'000);
            QCOMPARE(readFile(m_path), onDisk);
            QVERIFY(user.window().isWindowModified());
            if (changedSince) {
                QTRY_VERIFY_WITH_TIMEOUT(
                    user.find<Banner>() && user.find<Banner>()->text().contains("changed on disk"),
                    30'000);
                choose(user, "Keep Mine");
            }
            user.key(Qt::Key_S, Qt::ControlModifier);
            QCOMPARE(readFile(m_path), work);
        }
        QVERIFY(RecoveryCopy::findAbandoned().empty());
    }
};

COLISA_TEST(DocumentsTest)
#include "documents_test.moc"
