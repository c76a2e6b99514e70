// Faults that show only from outside the program. The rest are in comparison_test.cpp.
#include "helpers/check.hpp"
#include "helpers/program.hpp"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace colisa;
using namespace colisa::test;

class FaultsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_scene = casePath("touching.colisa");
    QString m_faulty = COLISA_TEST_PLUGINS "/faulty.so:detector=";

    /// Every process that a run starts inherits this, and so can be found.
    QString m_mark = "COLISA_TEST_MARK=" + m_folder.path();

    int markedProcesses() const {
        int count = 0;
        for (const QString& process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
            QFile file("/proc/" + process + "/environ");
            count +=
                file.open(QIODevice::ReadOnly) && file.readAll().contains(m_mark.toUtf8()) ? 1 : 0;
        }
        return count;
    }

    QString file(const QString& name, const QByteArray& bytes) {
        writeFile(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

    /// Each element's name, with its `name` or `type`.
    static QStringList outlineOf(const QString& path) {
        QXmlStreamReader xml(readFile(path));
        QStringList elements;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                elements << xml.name().toString() + ' ' +
                                xml.attributes().value("name").toString() +
                                xml.attributes().value("type").toString();
            }
        }
        return xml.hasError() ? QStringList{xml.errorString()} : elements;
    }

private Q_SLOTS:
    void eachCostsOnlyItsRowAndLeavesNoProcess_data() {
        QTest::addColumn<QString>("chain");
        QTest::addColumn<QString>("cause");
        const QByteArray library = readFile(COLISA_TEST_PLUGINS "/plain-c.so");
        const QString broken = COLISA_TEST_PLUGINS "/broken/";
        QTest::newRow("write") << m_faulty + "scribbles"
                               << "it wrote to the shapes, which are read-only";
        QTest::newRow("memory") << m_faulty + "hoards"
                                << "more than 600 MB of memory";
        QTest::newRow("children") << m_faulty + "forks-and-exits"
                                  << "with status 0";
        QTest::newRow("hang at load") << broken + "hang-at-load.so"
                                      << "no answer within 5 s";
        QTest::newRow("crash at load") << broken + "crash-at-load.so"
                                       << "crash-at-load.so: it ";
        QTest::newRow("version") << broken + "future-version.so"
                                 << "built for version";
        QTest::newRow("text") << file("text.so", QByteArray(99, 'x'))
                              << "cannot be loaded as a library";
        QTest::newRow("half") << file("half.so", library.left(library.size() / 2))
                              << "not a whole library";
        QTest::newRow("empty") << file("empty.so", "") << "not a whole library";
        QTest::newRow("python memory")
            << file("hoard.py", "def pairs(shapes):\n    import time\n    all = b'x' * "
                                "700_000_000\n    time.sleep(600)\n")
            << "more than 600 MB of memory";
    }

    void eachCostsOnlyItsRowAndLeavesNoProcess() {
        QFETCH(QString, chain);
        QFETCH(QString, cause);
        const Outcome outcome =
            runColisa({"compare", m_scene, "-d", chain, "-d", "exact", "--json"},
                      {m_mark, "COLISA_MEMORY_LIMIT=600"});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.output, cause);
        QCOMPARE(outcome.output.count("\"pass\""), 1);
        QTRY_COMPARE(markedProcesses(), 0);
    }

    void killingColisaEndsWhatItsPluginsStarted() {
        const QString started = m_folder.filePath("started");
        const QString plugin =
            file("spawns.py", "import subprocess\ndef pairs(shapes):\n"
                              "    child = subprocess.Popen(['sleep', '600'])\n"
                              "    open('" +
                                  started.toUtf8() + "', 'w')\n    child.wait()\n");
        QProcess program;
        program.setEnvironment(QProcess::systemEnvironment() << m_mark);
        program.start(QCoreApplication::applicationDirPath() + "/colisa",
                      {"detect", m_scene, "-d", plugin});
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(started), 30'000);
        QCOMPARE(markedProcesses(), 4);
        program.kill();
        program.waitForFinished();
        QTRY_COMPARE(markedProcesses(), 0);
    }

    void theSecondPluginOfANameIsReportedAndStillRunsByPath() {
        const QByteArray library = readFile(COLISA_TEST_PLUGINS "/plain-c.so");
        makeFolder(m_folder.filePath("two"));
        file("two/a.so", library);
        const QString second = file("two/b.so", library);
        const QStringList path{"COLISA_PLUGIN_PATH=" + m_folder.filePath("two")};
        VERIFY_CONTAINS(runColisa({"list"}, path).output,
                        "b.so: the name \"plain-c\" is already taken by");
        QCOMPARE(runColisa({"compare", m_scene, "-d", "plain-c", "-d", second}, path).status, 0);
    }

    void inProcessRunsThePluginInsideColisa() {
        QCOMPARE(runColisa({"detect", m_scene, "--in-process"}).output,
                 runColisa({"detect", m_scene}).output);
        const QStringList aborting{"compare", m_scene, "-d", m_faulty + "aborts"};
        QCOMPARE(runColisa(aborting).status, 1);
        QCOMPARE(runColisa(aborting + QStringList{"--in-process"}).status, -1);
    }

    void whatAPluginPrintsGoesToStandardError() {
        const Outcome outcome = runColisa({"detect", m_scene, "-d", m_faulty + "chats+exact"});
        QCOMPARE(outcome.output, runColisa({"detect", m_scene}).output);
        VERIFY_CONTAINS(outcome.errors, "printed: line 4999 of a plugin's own output");
    }

    void compareWritesJunitWithUsersTextAsText() {
        const QString odd =
            file("<a&b>.py", "def collide(a, b):\n    raise ValueError('\\x01]]></x>')\n");
        const QString report = m_folder.filePath("compare.xml");
        const QString wrong = COLISA_TEST_PLUGINS "/wrong.so:detector=drops";
        QCOMPARE(runColisa(
                     {"compare", m_scene, "-d", "exact", "-d", wrong, "-d", odd, "--junit", report})
                     .status,
                 1);
        QCOMPARE(outlineOf(report).mid(2),
                 (QStringList{"testcase exact", "testcase " + wrong, "failure wrong",
                              "testcase " + odd, "error crashed", "system-out "}));
        VERIFY_CONTAINS(readFile(report), "tests=\"3\" failures=\"1\" errors=\"1\"");
    }

    void checkSavesScenesThatFailAgainAndWritesJunit() {
        const QString chain = COLISA_TEST_PLUGINS "/wrong.so:detector=strict-boxes";
        const QString report = m_folder.filePath("check.xml");
        const QString scene = m_folder.filePath("saved/failure-touching.colisa");
        makeFolder(m_folder.filePath("saved"));
        writeFile(scene, "mine");
        const Outcome outcome =
            runColisa({"check", chain, "--save", m_folder.filePath("saved"), "--junit", report});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(readFile(scene), "mine");
        QCOMPARE(runColisa(
                     {"compare", m_folder.filePath("saved/failure-touching-2.colisa"), "-d", chain})
                     .status,
                 1);
        QCOMPARE(outlineOf(report).mid(2, 4), // the output says which cases were not judged
                 (QStringList{"testcase ordinary", "system-out ", "testcase touching",
                              "failure wrong"}));
        QCOMPARE(runColisa({"check", "no-such-detector"}).status, 2);
        QCOMPARE(runColisa({"check", COLISA_TEST_PLUGINS "/broken/future-version.so"}).status, 1);
    }
};

COLISA_TEST(FaultsTest)
#include "faults_test.moc"
