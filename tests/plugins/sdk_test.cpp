// Plugins built as a user builds them, outside the project, with no Qt or Boost.
#include "helpers/check.hpp"
#include "helpers/program.hpp"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

class SdkTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private Q_SLOTS:
    void aNewPluginBuildsAndPassesAsItIs_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("file");
        QTest::newRow("mi añadido") << "cpp"
                                    << "build/mi añadido.so";
        QTest::newRow("test") << "c"
                              << "build/test.so";
        QTest::newRow("random") << "python"
                                << "random.py";
    }

    void aNewPluginBuildsAndPassesAsItIs() {
        QFETCH(QString, language);
        QFETCH(QString, file);
        const QString name = QTest::currentDataTag();
        const QString folder = m_folder.filePath("it's here/" + name);
        const Outcome made = runColisa({"new-plugin", folder + "/", "--lang", language});
        QCOMPARE(made.status, 0);
        const Outcome checked = runShell(made.output.section('\n', 1), m_folder.path());
        QVERIFY2(checked.status == 0, qPrintable(checked.output + checked.errors));
        VERIFY_CONTAINS(
            runColisa({"list"}, {"COLISA_PLUGIN_PATH=" + QFileInfo(folder + "/" + file).path()})
                .output,
            "\n" + name);
    }

    void newPluginRefusesABadNameAndOverwritesNothing() {
        QCOMPARE(runColisa({"new-plugin", m_folder.filePath("a+b")}).status, 2);
        QVERIFY(!QFileInfo::exists(m_folder.filePath("a+b")));
        QCOMPARE(runColisa({"new-plugin", m_folder.filePath("x"), "--lang", "rust"}).status, 2);
        makeFolder(m_folder.filePath("taken"));
        writeFile(m_folder.filePath("taken/taken.cpp"), "mine");
        VERIFY_CONTAINS(runColisa({"new-plugin", m_folder.filePath("taken")}).errors,
                        "is there already");
        QCOMPARE(QDir(m_folder.filePath("taken")).entryList(QDir::Files), QStringList{"taken.cpp"});
    }

    void aPluginBuiltWithClangLoadsAndItsExceptionsStopAtTheBoundary() {
        const QString clang =
            QStandardPaths::findExecutable("clang++-16").isEmpty() ? "clang++" : "clang++-16";
        if (QStandardPaths::findExecutable(clang).isEmpty()) {
            QSKIP("There is no clang++");
        }
        const Outcome built =
            runShell(clang + " -std=c++20 -shared -fPIC -o clang.so -I "
                             "\"$SOURCE/plugins/sdk/include\" \"$SOURCE/tests/plugins/faulty.cpp\"",
                     m_folder.path());
        QVERIFY2(built.status == 0, qPrintable(built.errors));
        const QString chain = m_folder.filePath("clang.so:detector=");
        const Outcome outcome =
            runColisa({"compare", casePath("touching.colisa"), "-d", chain + "sleeps,ms=0+exact",
                       "-d", chain + "throws", "--json"});
        QCOMPARE(outcome.output.count("\"pass\""), 1);
        VERIFY_CONTAINS(outcome.output, "throws failed: no %1 today");
    }

    void theTutorialWorksAsWritten() {
        const QStringList commands = blocksIn("tutorial.md", "sh");
        const QStringList code = blocksIn("tutorial.md", "cpp");
        QCOMPARE(commands.size(), 4);
        QCOMPARE(code.size(), 3);
        const QString source = m_folder.filePath("my-grid/my-grid.cpp");
        QCOMPARE(runShell(commands[0], m_folder.path()).status, 0);

        writeFile(source, code[0].toUtf8());
        const Outcome wrong = runShell(commands[1], m_folder.filePath("my-grid"));
        QCOMPARE(wrong.status, 1);
        VERIFY_CONTAINS(wrong.output, blocksIn("tutorial.md", "text").at(0).trimmed());

        QVERIFY(code[0].contains(code[1]));
        writeFile(source, QString(code[0]).replace(code[1], code[2]).toUtf8());
        const Outcome mended = runShell(commands[2], m_folder.filePath("my-grid"));
        QVERIFY2(mended.status == 0, qPrintable(mended.output + mended.errors));

        const Outcome race = runShell(commands[3], m_folder.filePath("my-grid"));
        QCOMPARE(race.status, 0);
        QCOMPARE(race.output.count(" pass "), 2);
    }

    void theReferencesExamplesPass() {
        const QStringList python = blocksIn("sdk.md", "python");
        QCOMPARE(python.size(), 3);
        for (const QString& source : python.first(2)) { // the last has only signatures
            writeFile(m_folder.filePath("shown.py"), source.toUtf8());
            QCOMPARE(runColisa({"check", m_folder.filePath("shown.py"), "--timeout", "60"}).status,
                     0);
        }
    }
};

COLISA_TEST(SdkTest)
#include "sdk_test.moc"
