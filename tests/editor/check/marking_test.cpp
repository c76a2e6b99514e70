#include "helpers/check.hpp"
#include "helpers/program.hpp"

#include <QDirIterator>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

using namespace colisa;
using namespace colisa::test;

class MarkingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    const QByteArray m_obb = R"(KINDS = ["obb"]
def reach(box, x, y):
    ux, uy = box.axis
    return box.half[0] * abs(ux * x + uy * y) + box.half[1] * abs(ux * y - uy * x)
def collide(a, b):
    dx, dy = b.center[0] - a.center[0], b.center[1] - a.center[1]
    axes = [axis for ux, uy in (a.axis, b.axis) for axis in ((ux, uy), (-uy, ux))]
    return all(abs(dx * x + dy * y) <= reach(a, x, y) + reach(b, x, y) for x, y in axes)
)";

    void hand(const QString& path, const QByteArray& source) {
        makeFolder(QFileInfo(m_folder.filePath(path)).path());
        writeFile(m_folder.filePath(path), source);
    }

    QStringList everythingIn(const QString& folder) {
        QStringList paths;
        for (QDirIterator found(m_folder.filePath(folder), QDirIterator::Subdirectories);
             found.hasNext();) {
            paths << found.next();
        }
        paths.sort();
        return paths;
    }

    /// By name.
    std::map<std::string, nlohmann::json> marked(const QString& exercise,
                                                 const QStringList& more = {}) {
        const Outcome outcome = runColisa(
            QStringList{"mark", m_folder.filePath(exercise), "--exercise", exercise, "--json"} +
            more);
        std::map<std::string, nlohmann::json> rows;
        if (outcome.status == 0 && outcome.errors.contains("not a sandbox")) {
            for (const nlohmann::json& row : nlohmann::json::parse(outcome.output.toStdString())) {
                rows[row["name"]] = row;
            }
        }
        return rows;
    }

private Q_SLOTS:
    void everySubmissionGetsItsRowAndTheNearlyRightRankAboveTheBroken() {
        const QByteArray solution =
            readFile(QCoreApplication::applicationDirPath() + "/examples/solution-obb.cpp");
        const auto changed = [&](const char* from, const char* to) {
            return QByteArray(m_obb).replace(from, to);
        };
        hand("obb/=Ann, <b>.py", m_obb);
        hand("obb/no-kinds.PY", changed("KINDS", "UNUSED"));
        hand("obb/strict.py", changed("<=", "<") + "CONVENTIONS = {'touching': 'apart'}\n");
        hand("obb/two-axes.py", changed("(a.axis, b.axis)", "(a.axis,)"));
        hand("obb/dodger.py", "KINDS = ['circle']\ndef collide(a, b):\n    return True\n"
                              "CONVENTIONS = {'margin': 1e9}\n");
        hand("obb/hangs.JS", "exports.collide = () => { for (;;); };\n");
        const char* const firstLine = "    dx, dy =";
        hand("obb/rare-hang.py",
             changed(firstLine, "    while a.center == b.center: pass\n    dx, dy ="));
        hand("obb/wrong-then-hang.py",
             changed(firstLine, "    while a.half[0] > 1e6: pass\n    dx, dy =")
                 .replace("(a.axis, b.axis)", "(a.axis,)"));
        hand("obb/raises.py", changed("box.half[0]", "box.halve[0]"));
        hand("obb/syntax.py", "def collide(a, b)\n");
        hand("obb/compiled.CPP", solution);
        hand("obb/unfinished.c", "int main(void) { return }\n");
        hand("obb/zipped/inner/answer.py", "from helper import *\n");
        hand("obb/zipped/inner/helper.py", m_obb);
        hand("obb/zipped/inner/inner.py", "from helper import *\n");
        hand("obb/tested/obb.py", m_obb);
        hand("obb/tested/test_obb.py", "from obb import collide\n");
        hand("obb/empty/notes.txt", "");
        hand("obb/README.txt", "");
        QCOMPARE(runShell("cd obb && colisa new-plugin project --exercise obb && colisa new-plugin "
                          "skeleton --exercise obb --lang javascript",
                          m_folder.path())
                     .status,
                 0);
        hand("obb/project/project.cpp", solution);
        const QStringList before = everythingIn("obb");

        auto rows = marked("obb", {"--csv", m_folder.filePath("marks.csv"), "--report",
                                   m_folder.filePath("marks.html")});
        QCOMPARE(rows.size(), 17U);
        QCOMPARE(everythingIn("obb"), before);
        const auto score = [&](const char* name) { return rows[name]["score"].get<int>(); };
        const auto cause = [&](const char* name) {
            return QString::fromStdString(rows[name]["cause"]);
        };
        for (const char* name :
             {"=Ann, <b>", "compiled", "project", "zipped", "no-kinds", "tested"}) {
            QVERIFY2(rows[name]["solved"] == true && score(name) == 100, rows[name].dump().c_str());
        }
        QVERIFY(score("strict") < 100 && score("strict") > score("two-axes"));
        QVERIFY(score("two-axes") > score("skeleton") && score("skeleton") > score("raises"));
        QVERIFY(cause("skeleton").startsWith("Not attempted"));
        QVERIFY(!cause("two-axes").contains("Not attempted"));
        const Outcome one =
            runColisa({"check", m_folder.filePath("obb/zipped"), "--exercise", "obb"});
        VERIFY_CONTAINS(one.output, "is solved");
        VERIFY_CONTAINS(runColisa({"check", m_folder.filePath("obb/unfinished.c")}).errors,
                        "does not compile");
        QVERIFY(score("rare-hang") > score("skeleton") && score("rare-hang") < score("strict"));
        VERIFY_CONTAINS(cause("wrong-then-hang"), "On another scene, it gave no answer within");
        QCOMPARE(rows["dodger"]["solved"].get<bool>(), false);
        VERIFY_CONTAINS(cause("strict"), "Touching is colliding");
        VERIFY_CONTAINS(cause("hangs"), "no answer within");
        VERIFY_CONTAINS(cause("raises"), "raises.py:4: AttributeError");
        VERIFY_CONTAINS(cause("syntax"), "syntax.py:1: SyntaxError");
        VERIFY_CONTAINS(cause("unfinished"), "It does not compile: unfinished.c:1:");
        VERIFY_CONTAINS(cause("empty"), "no source file");

        VERIFY_CONTAINS(readFile(m_folder.filePath("marks.csv")), "\"'=Ann, <b>\",true,100,,");
        const QByteArray report = readFile(m_folder.filePath("marks.html"));
        QVERIFY(report.contains("=Ann, &lt;b&gt;") && !report.contains("<b>"));
        VERIFY_CONTAINS(report, "not source files: README.txt");
        QCOMPARE(report.count("<img"), 8); // all that ran, and are not solved
    }

    void aQuadtreeMustBeRightAndQuick() {
        hand("quadtree/quick.cpp",
             readFile(QCoreApplication::applicationDirPath() + "/examples/solution-quadtree.cpp"));
        hand("quadtree/nothing.py", "def pairs(shapes):\n    return []\n");
        const QByteArray solution = readFile(m_folder.filePath("quadtree/quick.cpp"));
        hand("quadtree/twice.cpp", QByteArray(solution).replace("shape < other", "shape != other"));
        hand("quadtree/itself.cpp",
             QByteArray(solution).replace("shape < other", "shape <= other"));
        hand("quadtree/tires.cpp",
             QByteArray(solution).replace("return node;",
                                          "return m_boxes.size() == 32000 ? throw 1 : node;"));
        QCOMPARE(runShell("cd quadtree && for language in python javascript; do "
                          "colisa new-plugin $language --exercise quadtree --lang $language; done",
                          m_folder.path())
                     .status,
                 0);
        auto rows = marked("quadtree");
        QCOMPARE(rows["quick"]["score"].get<int>(), 100);
        for (const char* skeleton : {"python", "javascript"}) {
            QCOMPARE(rows[skeleton]["score"].get<int>(), 59);
            VERIFY_CONTAINS(QString::fromStdString(rows[skeleton]["cause"]), "its time grows as");
        }
        const QString tired = QString::fromStdString(rows["tires"]["cause"]);
        VERIFY_CONTAINS(tired, "From 1000 shapes to 4000, its time grows as");
        VERIFY_CONTAINS(tired, "On 32000, solution-quadtree failed");
        QVERIFY(rows["nothing"]["score"] < 30);
        for (const char* untidy : {"twice", "itself"}) {
            QVERIFY2(rows[untidy]["score"] >= 80 && rows[untidy]["score"] < 100,
                     rows[untidy].dump().c_str());
        }
    }

    void aSuffixNamesTheSameLanguageInCapitals_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("C") << "plain";
        for (const char* suffix : {"CC", "CXX", "Cpp"}) {
            QTest::newRow(suffix) << "plus";
        }
    }

    void aSuffixNamesTheSameLanguageInCapitals() {
        QFETCH(QString, language);
        const QString suffix = QTest::currentDataTag();
        hand(suffix + "/answer." + suffix,
             "#ifdef __cplusplus\n#error plus\n#else\n#error plain\n#endif\n");
        const Outcome outcome = runColisa({"mark", m_folder.filePath(suffix), "--exercise", "obb"});
        VERIFY_CONTAINS(outcome.output, language);
    }

    void aFolderWithNothingToMarkIsRefused() {
        hand("none/README.txt", "");
        for (const char* folder : {"none", "missing"}) {
            const Outcome outcome =
                runColisa({"mark", m_folder.filePath(folder), "--exercise", "obb"});
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.errors, folder);
        }
    }
};

COLISA_TEST(MarkingTest)
#include "marking_test.moc"
