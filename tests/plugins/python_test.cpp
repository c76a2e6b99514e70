#include "check/check.hpp"
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/program.hpp"
#include "helpers/random_shapes.hpp"
#include "report/exports.hpp"
#include "report/tables.hpp"

#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

class PythonTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors;
    QTemporaryDir m_folder;
    Scene m_row =
        sceneOf({Circle{{0, 0}, 2}, Circle{{3, 0}, 2}, Circle{{6, 0}, 2}, Aabb{{20, 0}, {21, 1}}});

    std::string plugin(const QByteArray& source, const QString& name = "mine.py") {
        writeFile(m_folder.filePath(name), source);
        return m_folder.filePath(name).toStdString();
    }

    const QByteArray m_circles =
        "import math\nKINDS = [\"circle\"]\ndef collide(a, b):\n"
        "    return math.dist(a.center, b.center) <= a.radius + b.radius\n";

private Q_SLOTS:
    void oneFunctionIsAskedOnceAboutItsKindsAndKeepsTheRest() {
        const std::string path =
            plugin(m_circles + "plain = collide\ndef collide(a, b):\n"
                               "    print(a.id, b.id)\n    return plain(a, b)\n");
        QCOMPARE(m_detectors.detect(m_row, path), "1 2\n1 4\n2 3\n2 4\n3 4\n");
        QStringList asked =
            QString::fromStdString(m_detectors.compare(m_row, {path}).rows[0].output)
                .split('\n', Qt::SkipEmptyParts);
        asked.sort();
        QCOMPARE(asked, (QStringList{"1 2", "1 3", "2 3"}));
    }

    void shapesHaveTheSceneFilesKeys() {
        Scene scene = sceneOf({Aabb{{0, 1}, {2, 3}}, AngledBox{{1, 2}, {3, 4}, 90},
                               Capsule{{0, 0}, {1, 0}, 2}, Polygon{{{0, 0}, {4, 0}, {0, 3}}},
                               Polyline{{{0, 0}, {1, 1}}}});
        scene.add({70, Circle{{1, 1}, 1}, "\"año\"", "top", true, {3, 0}, 9, {{"hp", "[1]"}}});
        const std::string path = plugin(R"(
import math
def pairs(shapes):
    box, obb, capsule, polygon, line, ball = shapes
    assert (box.kind, box.min, box.max, box.name, box.static) == ("aabb", (0, 1), (2, 3), "", False)
    assert (obb.center, obb.half, obb.angle, obb.radians) == ((1, 2), (3, 4), 90, math.pi / 2)
    assert (obb.bounds, obb.bounds.min, capsule.bounds) == ((-3, -1, 5, 5), (-3, -1), (-2, -2, 3, 2))
    assert (capsule.a, capsule.b, capsule.radius) == ((0, 0), (1, 0), 2)
    assert (polygon.points, line.points) == ([(0, 0), (4, 0), (0, 3)], [(0, 0), (1, 1)])
    assert (ball.id, ball.name, ball.layer, ball.static) == (70, '"año"', "top", True)
    assert (ball.velocity, ball.spin, ball.properties) == ((3, 0), 9, {"hp": [1]})
    return [(box, ball), (1, 0)]
)");
        QCOMPARE(m_detectors.detect(scene, path), "1 2\n1 70\n");
    }

    void anIndexMayUseNumpyAndParameters() {
        qputenv("COLISA_PYTHON", pythonWith("numpy").toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("COLISA_PYTHON"); });
        const std::string path = plugin(R"(
import numpy
PARAMETERS = {"margin": (0.0, 0.0, 100.0)}
def pairs(shapes, margin):
    box = numpy.array([shape.bounds for shape in shapes]).reshape(-1, 4)
    before = (box[:, None, :2] <= box[None, :, 2:] + margin).all(axis=2)
    return numpy.argwhere(numpy.triu(before & before.T, 1))
)",
                                        "arrays.py");
        QCOMPARE(m_detectors.detect(m_row, path), "1 2\n2 3\n");
        QCOMPARE(m_detectors.detect(m_row, path + ":margin=2"), "1 2\n1 3\n2 3\n");
    }

    void aUsersDetectorKeepsANewerNameAndAStrayScriptIsNotRun() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("bvh.py"), "def pairs(shapes):\n    return []\n");
        writeFile(folder.filePath("tidy.py"), "open(__file__ + '.ran', 'w')\n");
        const QStringList environment{"COLISA_PLUGIN_PATH=" + folder.path()};
        const QString scene = casePath("lesson-aabb.colisa");
        QCOMPARE(runColisa({"detect", scene, "-d", "bvh"}, environment).output, "");
        QCOMPARE(runColisa({"detect", scene}, environment).output,
                 readFile(casePath("lesson-aabb.pairs")));
        const QString list = runColisa({"list"}, environment).output;
        VERIFY_CONTAINS(list, "gives way to yours");
        VERIFY_CONTAINS(list, "so it was not run");
        QVERIFY(!QFile::exists(folder.filePath("tidy.py.ran")));
    }

    void aScriptThatAnswersOnlyAnotherQuestionIsFoundByItsName() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("beam.py"), "def ray(shape, start, end):\n    return None\n");
        writeFile(folder.filePath("beam2.js"),
                  "module.exports = { cast: (a, b, move) => null };\n");
        writeFile(folder.filePath("gauge.py"),
                  "KINDS = ['circle']\ndef distance(a, b):\n    return 0\n");
        writeFile(folder.filePath("helper.py"), "def distance(p, q):\n    return 0\n");
        const Outcome listed =
            runColisa({"list", "--json"}, {"COLISA_PLUGIN_PATH=" + folder.path()});
        for (const char* name : {"\"beam\"", "\"beam2\"", "\"gauge\""}) {
            VERIFY_CONTAINS(listed.output, name);
        }
        VERIFY_CONTAINS(listed.errors, "helper.py: it defines none");
    }

    void anIndexWithKindsSeesOnlyThoseAndMayFollowItself() {
        const std::string path =
            plugin(m_circles + "def pairs(shapes):\n    assert len(shapes) == 3\n"
                               "    return [(0, 1), (0, 2), (1, 2)]\n");
        QCOMPARE(m_detectors.detect(m_row, path + "+" + path), "1 2\n1 4\n2 3\n2 4\n3 4\n");
    }

    void aFailureNamesTheFileAndLine_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* source, const char* cause) {
            QTest::newRow(name) << QByteArray(source) << cause;
        };
        row("raises", "def collide(a, b):\n    x = 1\n    return x / 0\n",
            "mine.py:3: ZeroDivisionError");
        row("in a library", "import json\ndef collide(a, b):\n    json.loads('')\n",
            "mine.py:3: JSONDecodeError");
        row("syntax", "\ndef collide(a, b)\n", "mine.py:2: SyntaxError");
        row("import", "import no_such_thing\n", "mine.py:1: ModuleNotFoundError");
        row("exit", "import sys\ndef collide(a, b):\n    sys.exit(0)\n", "mine.py:3: SystemExit");
        row("hard exit", "import os\ndef collide(a, b):\n    os._exit(0)\n", "with status 0");
        row("abort", "import os\ndef collide(a, b):\n    os.abort()\n", "crashed (Aborted)");
        row("no function", "x = 1\n", "neither collide");
        row("bad kind", "KINDS = ['cirle']\ncollide = max\n", "\"cirle\", which is no kind");
        row("bad convention", "CONVENTIONS = {'tuching': 'apart'}\ncollide = max\n",
            "Did you mean \"touching\"?");
        row("bad value", "CONVENTIONS = {'margin': -1}\ncollide = max\n", "margin must be");
        row("bad pairing", "PAIRINGS = ['circle']\ncollide = max\n", "pairs of kinds");
        row("wrong key", "def collide(a, b):\n    return a.half\n", "has no 'half'");
        row("write", "def collide(a, b):\n    a.radius = 1\n",
            "mine.py:2: AttributeError: shapes are read-only");
        row("no pairs", "def pairs(shapes):\n    pass\n", "returned None");
        row("bad pair", "def pairs(shapes):\n    yield 1.5, 2\n", "(1.5, 2)");
    }

    void aFailureNamesTheFileAndLine() {
        QFETCH(QByteArray, source);
        QFETCH(QString, cause);
        const Comparison comparison = m_detectors.compare(m_row, {plugin(source), "exact"});
        QCOMPARE(comparison.rows[0].verdict, Verdict::Crashed);
        VERIFY_CONTAINS(comparison.rows[0].failure.english().c_str(), cause);
        QCOMPARE(comparison.rows[1].verdict, Verdict::Pass);
    }

    void positionsOutOfRangeAreWrong() {
        const Row row =
            m_detectors
                .compare(
                    m_row,
                    {plugin("def pairs(shapes):\n    return [(0, 1), (1, 2), (0, -1), (2, 4)]\n")})
                .rows[0];
        QCOMPARE(row.judgement.tally.invalid, 2U);
    }

    void aFileOpensHoweverItWasSaved() {
        const QByteArray windows = "\xEF\xBB\xBF" + QByteArray(m_circles).replace("\n", "\r\n");
        plugin(m_circles, "_shared.py");
        for (const QByteArray& source : {windows, "# coding: cp1252\n# a\xF1o\n" + m_circles,
                                         QByteArray("from _shared import *\n")}) {
            QVERIFY(m_detectors.compare(m_row, {plugin(source, "mi año.py")}).allPass());
        }
        QVERIFY(!QFileInfo::exists(m_folder.filePath("__pycache__")));
    }

    void timingsSayThatTheyArePythons() {
        const Comparison comparison = m_detectors.compare(m_row, {plugin(m_circles), "exact"}, {});
        VERIFY_CONTAINS(verdictTable(comparison).rows[0].back().text.english().c_str(), "Python");
        QCOMPARE(
            QByteArray::fromStdString(comparisonJson(comparison, "")).count("\"python\": true"), 1);
    }

    void theCheckShrinksAnException() {
        const std::string path =
            plugin(m_circles + "plain = collide\ndef collide(a, b):\n"
                               "    return 1 / math.dist(a.center, b.center) and plain(a, b)\n");
        const CheckResult result = m_detectors.check(path);
        QCOMPARE(result.failures.size(), 1U);
        QCOMPARE(result.failures[0].example.trial.shapes.size(), 2U);
        VERIFY_CONTAINS(result.failures[0].explanation().english().c_str(),
                        "mine.py:7: ZeroDivisionError");
    }

    void theTopLevelRunsOnceForAProcessAndNotForEachCase() {
        const std::string path = plugin(m_circles + "open(__file__ + '.log', 'a').write('x')\n");
        QVERIFY(m_detectors.check(path).passed());
        QCOMPARE(readFile(QString::fromStdString(path + ".log")), "xx"); // to load, and to check
    }

    void aFaultThatRestsOnEarlierRunsIsFound() {
        const CheckResult result = m_detectors.check(
            plugin(m_circles + "plain, known = collide, {}\ndef collide(a, b):\n"
                               "    return known.setdefault((a.id, b.id), plain(a, b))\n"));
        VERIFY_CONTAINS(result.failures.at(0).explanation().english().c_str(),
                        "only after a run on another scene");
        QVERIFY(result.suggested.empty());
    }

    void aMissingReturnGetsAClueButMayMeanApart() {
        const QByteArray test = "import math\nKINDS = ['circle']\ndef collide(a, b):\n"
                                "    hit = math.dist(a.center, b.center) <= a.radius + b.radius\n";
        VERIFY_CONTAINS(
            m_detectors.check(plugin(test)).failures.at(0).explanation().english().c_str(),
            "Look for a missing return");
        VERIFY_CONTAINS(findings(m_detectors.compare(m_row, {plugin(test)})), "returned nothing");
        QVERIFY(m_detectors.check(plugin(test + "    if hit:\n        return True\n")).passed());
    }

    void withoutPythonAllElseWorks() {
        const QStringList bare{"PATH=" + m_folder.path(), "COLISA_PYTHON="};
        const Outcome listed = runColisa({"list"}, bare);
        QCOMPARE(listed.status, 0);
        VERIFY_CONTAINS(listed.output, "example-sweep.py: Python plugins need python3");
        QCOMPARE(runColisa({"compare", casePath("touching.colisa")}, bare).status, 0);
    }

    void aPluginRunsWhateverPythonsOwnSettingsAre() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("helper.py"), "ANSWER = True\n");
        writeFile(folder.filePath("mine.py"),
                  "import colisa, helper\ndef collide(a, b):\n    return helper.ANSWER\n");
        for (const char* setting : {"PYTHONSAFEPATH=1", "PYTHONOPTIMIZE=2", "PYTHONWARNINGS=error",
                                    "PYTHONINSPECT=1", "PYTHONIOENCODING=ascii"}) {
            const Outcome outcome =
                runColisa({"detect", casePath("touching.colisa"), "-d", folder.filePath("mine.py")},
                          {setting});
            QVERIFY2(outcome.status == 0 && !outcome.output.isEmpty(),
                     qPrintable(setting + outcome.errors));
        }
    }
};

COLISA_TEST(PythonTest)
#include "python_test.moc"
