#include "files/files.hpp"
#include "gui/comparing/compare_panel.hpp"
#include "gui/plugins/mark_dialog.hpp"
#include "gui/plugins/plugins_panel.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/user.hpp"
#include "report/map_painter.hpp"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

#define TRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 40'000)

class PluginsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString writeCircles(const char* comparison) {
        writeFile(m_folder.filePath("mine.py"),
                  QByteArray(
                      "import math\nKINDS = ['circle']\nprint('<b>hello</b>')\ndef collide(a, b):\n"
                      "    return math.dist(a.center, b.center) ") +
                      comparison + " a.radius + b.radius\n");
        return m_folder.filePath("mine.py");
    }

    static void add(User& user, const QString& path, const char* name) {
        user.find<PluginsPanel>()->add(path);
        TRY_VERIFY(user.workspace().detectors().catalogue().find(name));
    }

private Q_SLOTS:
    void savingAPluginRefreshesThePanesAndTheTable() {
        User user;
        add(user, writeCircles("<"), "mine");
        Scene scene = sceneOf({Circle{{0, 0}, 1}, Circle{{2, 0}, 1}});
        scene.info.compare = {"mine"};
        user.startWith(scene);
        user.type("typedChain", "mine");
        TRY_VERIFY(user.find<ComparePanel>()->chains().ticked().front() == "mine");
        user.trigger("compare");
        const Inspector& inspector = user.workspace().page().panes().inspector();
        const auto* table = user.find<QTableWidget>("results");
        const auto bothSay = [&](Verdict verdict, const char* word) {
            return inspector.isCurrent() && inspector.results().at(0).row.verdict == verdict &&
                   table->rowCount() > 0 &&
                   table->item(0, ComparePanel::VerdictColumn)->text() == word;
        };
        TRY_VERIFY(bothSay(Verdict::Wrong, "wrong"));
        writeCircles("<=");
        TRY_VERIFY(bothSay(Verdict::Pass, "pass"));
        writeCircles("(");
        TRY_VERIFY(bothSay(Verdict::Crashed, "crashed"));
        VERIFY_CONTAINS(user.find<QLabel>("pluginAbout")->text(), "mine.py:5: SyntaxError");
    }

    void aHalfWrittenLibraryIsWaitedFor() {
        User user;
        const QString path = m_folder.filePath("growing.so");
        writeFile(path, readFile(COLISA_TEST_PLUGINS "/plain-c.so"));
        add(user, path, "plain-c");
        const Detectors& detectors = user.workspace().detectors();
        const std::uint64_t generation = detectors.generation();
        const QByteArray next = readFile(COLISA_TEST_PLUGINS "/version-1.so");
        writeFile(path, next.left(next.size() / 2));
        QTest::qWait(1500);
        QCOMPARE(detectors.generation(), generation);
        writeFile(path, next);
        TRY_VERIFY(detectors.catalogue().find("version-1"));
        QVERIFY(detectors.catalogue().problems.empty());
    }

    void aFindingIsAClickFromItsSceneAndGoesWhenMended() {
        User user;
        add(user, writeCircles("<"), "mine");
        user.trigger("check-plugin");
        auto* findings = user.find<QListWidget>("checkFindings");
        TRY_VERIFY(findings->count() > 0);
        VERIFY_CONTAINS(findings->item(0)->text(), "touch exactly");
        VERIFY_CONTAINS(user.find<QLabel>("pluginAbout")->text(), m_folder.path());
        VERIFY_CONTAINS(user.find<QPlainTextEdit>("pluginOutput")->toPlainText(), "<b>hello</b>");
        user.clickCell(*findings, 0, 0);
        QCOMPARE(user.document().scene().size(), 2U);
        QCOMPARE(user.document().scene().info.compare, std::vector<std::string>{"mine"});
        writeCircles("<=");
        TRY_VERIFY(user.find<QLabel>("checkSummary")->text().contains("mine: pass"));
        QCOMPARE(findings->count(), 1);
        VERIFY_CONTAINS(findings->item(0)->text(), "No bug was found");
    }

    void conventionsAreSuggestedCopiedAssumedAndShown() {
        User user;
        const QString path = writeCircles("<");
        add(user, path, "mine");
        user.trigger("check-plugin");
        auto* findings = user.find<QListWidget>("checkFindings");
        TRY_VERIFY(findings->count() == 2);
        user.clickCell(*findings, 1, 0);
        const QString line = QGuiApplication::clipboard()->text();
        QCOMPARE(line, R"(CONVENTIONS = {"touching": "apart"})");
        QTest::mouseClick(user.find<QPushButton>("assumeSuggested"), Qt::LeftButton);
        TRY_VERIFY(user.find<QLabel>("checkSummary")->text().contains("mine: pass"));
        auto* about = user.find<QLabel>("pluginAbout");
        VERIFY_CONTAINS(about->text(), "conventions: touching=apart"); // for the whole window
        user.type("checkAssumed", "convex=true");
        TRY_VERIFY(about->text().contains("conventions: convex=true;"));
        user.type("checkAssumed", "touching=never");
        TRY_VERIFY(findings->count() == 1 && findings->item(0)->text().contains("must be one of"));
        writeFile(path, readFile(path) + line.toUtf8());
        TRY_VERIFY(about->text().contains("conventions: touching=apart, convex=true;"));
    }

    void aClassIsMarkedAndAFailureIsAClickAway_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("a file") << "ann.py";
        QTest::newRow("a folder") << "ann/answer.py";
    }

    void aClassIsMarkedAndAFailureIsAClickAway() {
        QFETCH(QString, file);
        User user;
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath(QFileInfo(file).path()));
        writeFile(folder.filePath(file), "KINDS = ['obb']\ndef collide(a, b):\n    return 1\n");
        user.trigger("mark");
        user.type("classFolder", folder.path());
        auto* table = user.find<QTableWidget>("marks");
        TRY_VERIFY(table->rowCount() == 1);
        QCOMPARE(table->item(0, 0)->text(), "ann");
        user.clickCell(*table, 0, 0);
        VERIFY_CONTAINS(user.find<QLabel>("markCause")->text(), "which are apart");
        QTest::mouseClick(user.find<QPushButton>("openFailure"), Qt::LeftButton);
        QCOMPARE(user.document().scene().size(), 2U);
        QVERIFY(user.document().scene().info.compare.empty()); // the window has no detector "ann"
        QVERIFY(user.find<MarkDialog>()->writeMarks(folder.filePath("marks.csv")));
        VERIFY_CONTAINS(readFile(folder.filePath("marks.csv")), "ann,false,");
    }

    void aPlaceOnTheErrorMapIsAClickFromItsScene() {
        User user;
        add(user, QCoreApplication::applicationDirPath() + "/examples/example-transposed.so",
            "example-transposed");
        user.trigger("error-map");
        auto* view = user.find<ErrorMapView>();
        TRY_VERIFY(view->map() && view->map()->chain == "example-transposed");
        QVERIFY(!view->map()->passed());
        QTest::mouseClick(view, Qt::LeftButton, {},
                          mapSquareIn(view->mapArea()).center().toPoint());
        QCOMPARE(user.document().scene().size(), 2U);
        QVERIFY(user.geometry(Slot{0}) == sampleShapes({}, {COLISA_OBB, COLISA_OBB})[0]);
    }

    void theMenuMakesAPluginAndBuildsAndLoadsIt() {
        User user;
        QTimer::singleShot(0, &user.window(), [&] {
            QWidget* dialog = QApplication::activeModalWidget();
            dialog->findChild<QLineEdit*>("pluginName")->setText("fresh");
            dialog->findChild<QLineEdit*>("pluginFolder")->setText(m_folder.path());
            dialog->findChild<QComboBox*>("pluginLanguage")->setCurrentText("C");
            dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
        });
        user.window().findChild<QAction*>("new-plugin")->trigger();
        TRY_VERIFY(user.workspace().detectors().catalogue().find("fresh"));
        QCOMPARE(user.find<QListWidget>("plugins")->currentItem()->text(), "fresh");
    }
};

COLISA_TEST(PluginsTest)
#include "plugins_test.moc"
