#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/program.hpp"
#include "helpers/random_shapes.hpp"
#include "report/exports.hpp"

#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

class JavascriptTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors;
    QTemporaryDir m_folder;
    Scene m_row = sceneOf({Circle{{0, 0}, 2}, Circle{{3, 0}, 2}, Circle{{6, 0}, 2}});

    const QByteArray m_test =
        "function collide(a, b) {\n"
        "    const x = a.center[0] - b.center.x, y = a.center[1] - b.center.y;\n"
        "    return Math.sqrt(x * x + y * y) <= a.radius + b.radius;\n}\n";
    const QByteArray m_circles = m_test + "module.exports = {KINDS: ['circle'], collide};\n";

    std::string script(const QByteArray& source, const QString& name = "mine.js") {
        writeFile(m_folder.filePath(name), source);
        return m_folder.filePath(name).toStdString();
    }

private Q_SLOTS:
    void theTemplatePassesAsItIs() {
        const Outcome outcome =
            runShell("colisa new-plugin fresh --lang javascript && colisa check fresh/fresh.js",
                     m_folder.path());
        QVERIFY2(outcome.status == 0, qPrintable(outcome.output + outcome.errors));
    }

    void eitherSortOfModuleMayUseTheUsersPackages() {
        makeFolder(m_folder.filePath("node_modules/theirs"));
        script(m_circles, "node_modules/theirs/index.js");
        for (const std::string& path :
             {script("module.exports = require('theirs');\n"),
              script("import theirs from 'theirs';\nexport const collide = theirs.collide;\n",
                     "a.mjs"),
              script("export const { collide } = require('theirs');\n", "b.mjs"),
              script("\xEF\xBB\xBF" + QByteArray(m_circles).replace("\n", "\r\n"),
                     "mi año #1.js")}) {
            QCOMPARE(m_detectors.detect(m_row, path), "1 2\n2 3\n");
        }
    }

    void shapesHaveTheSceneFilesKeys() {
        Scene scene = sceneOf({Aabb{{0, 1}, {2, 3}}, AngledBox{{1, 2}, {3, 4}, 90},
                               Capsule{{0, 0}, {1, 0}, 2}, Polygon{{{0, 0}, {4, 0}, {0, 3}}}});
        scene.add({70, Circle{{1, 1}, 1}, "\"año\"", "top", true, {3, 0}, 9, {{"hp", "[1]"}}});
        const std::string path = script(R"(
const same = (a, b) => require("assert").equal(JSON.stringify(a), JSON.stringify(b));
exports.pairs = function* ([box, obb, capsule, polygon, ball]) {
    same([box.kind, box.min, box.max, box.name, box.static], ["aabb", [0, 1], [2, 3], "", false]);
    same([obb.center, obb.half, obb.angle, obb.radians], [[1, 2], [3, 4], 90, Math.PI / 2]);
    same([obb.bounds, obb.bounds.max_y, capsule.b, capsule.radius], [[-3, -1, 5, 5], 5, [1, 0], 2]);
    same(polygon.points, [[0, 0], [4, 0], [0, 3]]);
    same([ball.id, ball.name, ball.layer, ball.static], [70, '"año"', "top", true]);
    same([ball.velocity, ball.spin, ball.properties], [[3, 0], 9, {hp: [1]}]);
    yield [box, ball];
    yield [1, 0];
};
)");
        QCOMPARE(m_detectors.detect(scene, path), "1 2\n1 70\n");
    }

    void pairingsComeInTheirOrderAndParametersComeLast() {
        const std::string path = script(R"(
exports.PAIRINGS = [["circle", "aabb"]];
exports.PARAMETERS = {reach: [0.5, 0, 100]};
exports.collide = (circle, box, {reach}) => box.min.x - circle.center.x <= circle.radius + reach;
)");
        const Scene scene = sceneOf({Aabb{{5, 0}, {6, 1}}, Circle{{0, 0}, 1}});
        QCOMPARE(m_detectors.detect(scene, path), "");
        QCOMPARE(m_detectors.detect(scene, path + ":reach=4"), "1 2\n");
    }

    void aFailureNamesItsCause_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const char* source, const char* cause) {
            QTest::newRow(name) << QByteArray(source) << cause;
        };
        row("throws", "exports.collide = () => {\n\n    return null.x;\n};\n",
            "mine.js:3: TypeError");
        row("no such key", "exports.collide = (a, b) => a.x < b.x;\n",
            "mine.js:1: TypeError: a shape has no x. One of kind");
        row("syntax", "\nfunction collide(a, b {}\n", "mine.js:2: SyntaxError");
        row("package", "require('no-such-thing');\n", "Cannot find module 'no-such-thing'");
        row("no export", "function collide(a, b) {}\n", "exports neither");
        row("async", "exports.collide = async () => true;\n", "must not be async");
        row("exit", "exports.collide = () => process.exit(0);\n", "with status 0");
        row("convention", "exports.collide = () => 1;\nexports.CONVENTIONS = {convex: 5};\n",
            "true or false");
    }

    void aFailureNamesItsCause() {
        QFETCH(QByteArray, source);
        QFETCH(QString, cause);
        const Comparison comparison = m_detectors.compare(m_row, {script(source), "exact"});
        QCOMPARE(comparison.rows[0].verdict, Verdict::Crashed);
        VERIFY_CONTAINS(comparison.rows[0].failure.english().c_str(), cause);
        QCOMPARE(comparison.rows[1].verdict, Verdict::Pass);
    }

    void aHangIsEnded() {
        QCOMPARE(m_detectors
                     .compare(m_row, {script("exports.collide = () => { for (;;); };\n")},
                              {.timeout = 0.3, .timed = false})
                     .rows[0]
                     .verdict,
                 Verdict::Timeout);
    }

    void whatItPrintsIsKeptAndItsTimeIsCalledJavaScripts() {
        const Comparison comparison =
            m_detectors.compare(m_row, {script("console.log('hello');\n" + m_circles)}, {});
        QVERIFY(comparison.allPass());
        QCOMPARE(comparison.rows[0].output, "hello\n");
        VERIFY_CONTAINS(comparisonJson(comparison, "").c_str(), "\"javascript\": true");
    }

    void theTopLevelRunsOnceForAProcessAndWhatItKeepsIsFound() {
        const std::string path =
            script(m_circles + "require('fs').appendFileSync(__filename + '.log', 'x');\n");
        QVERIFY(m_detectors.check(path).passed());
        QCOMPARE(readFile(QString::fromStdString(path + ".log")), "xx"); // to load, and to check

        const CheckResult stale = m_detectors.check(
            script(m_circles + "const known = {};\nmodule.exports.collide = (a, b) =>\n"
                               "    known[[a.id, b.id]] ?\?= collide(a, b);\n"));
        VERIFY_CONTAINS(stale.failures.at(0).explanation().english().c_str(),
                        "only after a run on another scene");
    }

    void withoutNodeAllElseWorksAndListSaysWhy() {
        const QStringList noNode{"COLISA_NODE=no-such-node"};
        const Outcome listed = runColisa({"list"}, noNode);
        QCOMPARE(listed.status, 0);
        VERIFY_CONTAINS(listed.output,
                        "need node, but COLISA_NODE names no-such-node, which was not found");
        VERIFY_CONTAINS(listed.output, "example-sweep: The bounds meet");
        QCOMPARE(runColisa({"compare", casePath("touching.colisa")}, noNode).status, 0);
    }
};

COLISA_TEST(JavascriptTest)
#include "javascript_test.moc"
