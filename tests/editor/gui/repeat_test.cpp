// A report's command gives the pairs that the report has.
#include "gui/comparing/compare_panel.hpp"
#include "gui/documents/import_dialog.hpp"
#include "helpers/program.hpp"
#include "helpers/user.hpp"

#include <QListWidget>
#include <QTemporaryDir>
#include <QTextDocumentFragment>

using namespace colisa;
using namespace colisa::test;

class RepeatTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    void verifyThatTheReportRepeats(const QString& pairs) {
        const QString html = readFile(m_folder.filePath("report.html"));
        VERIFY_CONTAINS(html, pairs);
        const QString command =
            QTextDocumentFragment::fromHtml(html.section("<pre>", 1).section("</pre>", 0, 0))
                .toPlainText();
        const Outcome again = runShell(command, m_folder.path());
        QVERIFY2(again.output.contains(pairs), qPrintable(command + again.output + again.errors));
    }

private Q_SLOTS:
    void fromACommand() {
        writeFile(m_folder.filePath("t.csv"), "a;b;w;h;angle;layer\n"
                                              "0;0;4;1;1.571;x\n-0.5;3;1;1;0;-it's [a,b]\n"
                                              "-0.5;3;1;1;0;-it's [a,b]\n");
        runShell("colisa compare t.csv -d exact --columns x=a,y=b --anchor corner --angles radians "
                 "--decimal point --static \"-it's [a,b]\" --report report.html",
                 m_folder.path());
        verifyThatTheReportRepeats("Colliding pairs: 2 ");
    }

    void fromTheWindow_data() {
        QTest::addColumn<QByteArray>("group");
        QTest::addColumn<bool>("solid");
        QTest::newRow("as first offered") << QByteArray("all") << false;
        QTest::newRow("solid") << QByteArray("all") << true;
        QTest::newRow("a group with a layer's name") << QByteArray("ground") << false;
    }

    void fromTheWindow() {
        QFETCH(QByteArray, group);
        QFETCH(bool, solid);
        const QString path = m_folder.filePath("m.tmx");
        writeFile(
            path,
            "<map tilewidth='8' tileheight='8'><tileset firstgid='1'><image/>"
            "<tile id='0'><objectgroup><object width='8' height='4'/></objectgroup></tile>"
            "</tileset><group name='" +
                group +
                "'><layer name='ground' width='3' height='1'>"
                "<data encoding='csv'>1,1,2</data></layer><objectgroup name='actors'>"
                "<object id='1' x='1' y='1' width='22' height='1'/></objectgroup></group></map>");
        User user;
        user.open(path);
        if (solid) {
            user.find<QTableWidget>("importLayers")->item(0, 4)->setCheckState(Qt::Checked);
        }
        QTest::keyClick(user.find<ImportDialog>(), Qt::Key_Return);
        QTRY_VERIFY(user.document().scene().size() > 0);
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QListWidget>("chains")->count() > 0, 60'000);
        user.key(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QTableWidget>("results")->rowCount() > 0, 120'000);
        QVERIFY(user.find<ComparePanel>()->writeReport(m_folder.filePath("report.html")));
        verifyThatTheReportRepeats(solid ? "Colliding pairs: 3 " : "Colliding pairs: 2 ");
    }
};

COLISA_TEST(RepeatTest)
#include "repeat_test.moc"
