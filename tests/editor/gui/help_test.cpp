#include "files/files.hpp"
#include "gui/help/command_search.hpp"
#include "gui/help/manual_page.hpp"
#include "helpers/user.hpp"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTextBlock>

using namespace colisa;
using namespace colisa::test;

class HelpTest : public QObject {
    Q_OBJECT

    static QLineEdit* startSearch(User& user, const QString& typed) {
        user.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto* field = user.find<QLineEdit>("commandTyped");
        QTest::keyClicks(field, typed);
        return field;
    }

private Q_SLOTS:
    void aCommandIsFoundByItsWordsOrItsHintAndIsRun() {
        User user;
        QTest::keyClick(startSearch(user, "THEME dar"), Qt::Key_Return);
        QTRY_VERIFY(user.workspace().preferences().values().dark);
        QVERIFY(!user.find<CommandSearch>());

        QTest::keyClick(startSearch(user, "lint"), Qt::Key_Return);
        QTRY_VERIFY(user.find<QDockWidget>("problemsDock")->isVisible());
    }

    void aCommandThatCannotBeDoneNowIsNotRun() {
        User user;
        QTest::keyClick(startSearch(user, "flip vert"), Qt::Key_Return);
        QCOMPARE(user.find<QTableWidget>("commandsFound")->rowCount(), 1);
        QVERIFY(user.find<CommandSearch>()->isVisible());
        QTest::keyClicks(user.find<QLineEdit>("commandTyped"), "zzz");
        QTest::keyClick(user.find<QLineEdit>("commandTyped"), Qt::Key_Down);
        QTest::keyClick(user.find<QLineEdit>("commandTyped"), Qt::Key_Return);
        QCOMPARE(user.find<QTableWidget>("commandsFound")->rowCount(), 0);
    }

    void theSearchNeedsNoAccents() {
        QMenuBar bar;
        bar.addMenu("Forma")->addAction("Cá&psula");
        QCOMPARE(commandsMatching(commandsIn(bar), "capsula").size(), 1U);
    }

    void everyShortcutIsListedAndNoneIsUsedTwice() {
        User user;
        user.key(Qt::Key_F1, Qt::ShiftModifier);
        const QString listed = user.find<QTextBrowser>("keys")->toPlainText();
        QSet<QKeySequence> used;
        for (const QAction* action : user.window().findChildren<QAction*>()) {
            for (const QKeySequence& key : action->shortcuts()) {
                VERIFY_CONTAINS(listed, key.toString(QKeySequence::NativeText));
                QVERIFY2(!used.contains(key), qPrintable(key.toString()));
                used << key;
            }
        }
        QVERIFY(used.size() > 90);
    }

    void f1OpensTheManualAtThePanelInUse() {
        User user;
        const auto placeOpened = [&] {
            user.key(Qt::Key_F1);
            return user.find<ManualPage>()->url();
        };
        QCOMPARE(placeOpened(), ManualPage::urlOf("editor.md"));
        user.reveal("sweepDock");
        QCOMPARE(placeOpened(), ManualPage::urlOf("comparing.md#sweeps"));
        auto* page = user.find<ManualPage>();
        QCOMPARE(page->cursorForPosition({20, 4}).block().text(), "Sweeps");
        user.reveal("pluginsDock");
        QCOMPARE(placeOpened(), ManualPage::urlOf("plugins.md"));

        auto* search = user.find<QLineEdit>("manualSearch");
        QTest::keyClicks(search, "conservative advancement");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(page->textCursor().selectedText(), "conservative advancement");
    }

    void everyPanelHasItsPlaceInTheManualInBothLanguages() {
        const QString texts(readFile(COLISA_SOURCE_DIR "/resources/translations/colisa_es.ts"));
        ManualPage page;
        int count = 0;
        for (const auto& place :
             QRegularExpression(R"(>([\w/-]+\.md(#[^<]*)?)<)").globalMatch(texts)) {
            QVERIFY2(page.open(ManualPage::urlOf(place.captured(1))),
                     qPrintable(place.captured(1)));
            ++count;
        }
        QVERIFY(count > 20);
    }

    void everyPageIsListedAndEveryLinkLeadsSomewhere() {
        const QString readme(readFile(":/manual/README.md"));
        QMap<QUrl, QString> links; // each with a page that it is on
        for (QDirIterator files(":/manual", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            QVERIFY2(path.endsWith("README.md") ||
                         readme.contains("](" + path.section('/', 2) + ") |"),
                     qPrintable(path));
            for (const auto& link :
                 QRegularExpression(R"(\]\(([^): ]+)\))").globalMatch(QString(readFile(path)))) {
                links[QUrl("qrc" + path).resolved(link.captured(1))] = path;
            }
        }
        ManualPage page;
        QStringList broken;
        for (const auto& [url, from] : links.asKeyValueRange()) {
            if (url.path().endsWith(".png") ? !QFile::exists(':' + url.path()) : !page.open(url)) {
                broken << from + ": " + url.toString();
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
        QVERIFY(links.size() > 50);
    }
};

COLISA_TEST(HelpTest)
#include "help_test.moc"
