// Rays, casts, distances, contacts and holes, in Python and JavaScript.
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/program.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/sanitizers.hpp"
#include "scene/workloads.hpp"

#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

class ScriptQuestionsTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors;
    QTemporaryDir m_folder;
    Scene m_balls = sceneOf({Circle{{0, 0}, 2}, Circle{{3, 0}, 2}, Circle{{9, 4}, 1}});
    QByteArray m_python = readFile(COLISA_SOURCE_DIR "/plugins/examples/answers-circles.py");

    std::string script(const QByteArray& source, const QString& name = "mine.py") {
        writeFile(m_folder.filePath(name), source);
        return m_folder.filePath(name).toStdString();
    }

    Row rowFor(const Scene& scene, const std::string& chain, const Question& question) {
        return m_detectors.compare(scene, {chain}, {.timed = false, .asking = {&question, 50}})
            .rows.at(0);
    }

    /// "right", or else what is wrong.
    QString outcomeOf(const std::string& chain, const Question& question) {
        const Row row = rowFor(m_balls, chain, question);
        const Tally& tally = row.judgement.tally;
        if (!row.findings.empty()) {
            return row.findings.front().english().c_str();
        }
        return tally.asked > 0 && tally.unanswered == 0 ? "right" : "unanswered";
    }

private Q_SLOTS:
    void thePythonExamplePassesEveryAttack() {
        sanitizeOnly({});
        const CheckResult result = m_detectors.check(script(m_python));
        QCOMPARE(result.failures.empty() ? "" : result.failures[0].explanation().english(), "");
        QCOMPARE(result.counts().unanswered, 0U);
        QVERIFY(result.counts().passed > 2000);
    }

    void javascriptAnswersEachQuestion() {
        const std::string path = script(R"(
const sweep = ([x, y], [dx, dy], reach) => {
    const a = dx * dx + dy * dy, b = x * dx + y * dy, c = x * x + y * y - reach * reach;
    const t = c <= 0 ? 0 : (-b - Math.sqrt(b * b - a * c)) / a;
    return t >= 0 && t <= 1 ? [t, [(x + t * dx) / reach, (y + t * dy) / reach]] : null;
};
const minus = (p, q) => [p.x - q.x, p.y - q.y];
const gap = (a, b) => Math.hypot(...minus(b.center, a.center)) - a.radius - b.radius;
module.exports = {
    KINDS: ["circle"],
    ray: (shape, start, end) => sweep(minus(start, shape.center), minus(end, start), shape.radius),
    cast: (a, b, move) => sweep(minus(a.center, b.center), move, a.radius + b.radius),
    distance: (a, b) => Math.max(0, gap(a, b)),
    contact: (a, b) => gap(a, b) > 0 ? null : [[[1.5, 0]], [1, 0], -gap(a, b)],
};)",
                                        "mine.js");
        for (const Question* question :
             {&raysQuestion(), &castsQuestion(), &distancesQuestion(), &contactsQuestion()}) {
            QCOMPARE(outcomeOf(path, *question), "right");
            QCOMPARE(outcomeOf("quadtree+" + path, *question), "right");
        }
    }

    void anIndexAnswersForTheWholeScene() {
        const std::string path = script(m_python + R"(
one_ray = ray
del ray, cast, distance, contact
def rays(shapes, rays):
    for start, end in rays:
        hits = [(shape, *hit) for shape in shapes if (hit := one_ray(shape, start, end))]
        yield min(hits, key=lambda hit: hit[1], default=None)
)");
        QCOMPARE(outcomeOf(path, raysQuestion()), "right");
        QCOMPARE(outcomeOf(path, castsQuestion()), "unanswered");
    }

    void kindsThatItDoesNotTakeGoUnanswered() {
        Progress unwatched;
        const Row row =
            rowFor(generate({"uniform", 200}, unwatched), script(m_python), raysQuestion());
        QCOMPARE(row.verdict, Verdict::Pass);
        QVERIFY(row.judgement.tally.unanswered > 0 && row.judgement.tally.unanswered < 50);
    }

    void anAnswerOfTheWrongFormIsNamed() {
        VERIFY_CONTAINS(
            outcomeOf(script("def ray(shape, start, end):\n    return 0.5\n"), raysQuestion()),
            "ray(shape, start, end) returned 0.5, which is not None or (t, normal)");
        VERIFY_CONTAINS(outcomeOf(script("def distance(a, b):\n    return float('nan')\n"),
                                  distancesQuestion()),
                        "NaN");
    }

    void aSlipInAQuestionIsNotTakenForAHelper() {
        const std::string path = script("def collide(a, b):\n    return True\n"
                                        "def distance(a, b):\n    return a.radius + b.radus\n");
        VERIFY_CONTAINS(outcomeOf(path, distancesQuestion()), "mine.py:4: AttributeError");
    }

    void aHelperWithAQuestionsNameIsNotAsked() {
        const std::string python = script(R"(
import math
from typing import cast
KINDS = ["circle"]
def distance(p, q):
    return math.hypot(p[0] - q[0], p[1] - q[1])
def collide(a, b):
    return distance(a.center, b.center) <= a.radius + b.radius
)");
        const std::string javascript = script(R"(
const distance = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]);
const collide = (a, b) => distance(a.center, b.center) <= a.radius + b.radius;
module.exports = { KINDS: ["circle"], collide, distance };)",
                                              "helped.js");
        for (const std::string& path : {python, javascript}) {
            QCOMPARE(m_detectors.detect(m_balls, path), "1 2\n");
            QCOMPARE(outcomeOf(path, distancesQuestion()), "unanswered");
            QCOMPARE(outcomeOf(path, castsQuestion()), "unanswered");
        }
    }

    void aFunctionThatCollideUsesIsAskedOnlyIfItIsSensibleOrListed() {
        const QByteArray source = R"(
import math
def distance(a, b):
    return max(FLOOR, math.dist(a.center, b.center) - a.radius - b.radius)
def collide(a, b):
    return a.kind != "circle" or b.kind != "circle" or distance(a, b) <= 0
)";
        const auto outcomeWith = [&](const char* lines) {
            return outcomeOf(script(source + lines), distancesQuestion());
        };
        QCOMPARE(outcomeWith("FLOOR = 0\nKINDS = ['circle']"), "right");
        QCOMPARE(outcomeWith("FLOOR = 0"), "unanswered");
        QCOMPARE(outcomeWith("FLOOR = -9\nKINDS = ['circle']"), "unanswered");
        VERIFY_CONTAINS(outcomeWith("FLOOR = -9\nQUESTIONS = ['distance']"), "negative");
    }

    void holesAreShownOnlyToAScriptThatDeclaresThem() {
        const Scene scene =
            sceneOf({Polygon{{{0, 0}, {9, 0}, {9, 9}, {0, 9}}, {{{3, 3}, {6, 3}, {6, 6}, {3, 6}}}},
                     Circle{{4.5, 4.5}, 1}});
        const QByteArray python = "KINDS = ['polygon', 'circle']\n"
                                  "def collide(a, b):\n    return (a if a.kind == 'polygon' else "
                                  "b).holes != [[(3, 3), (6, 3), (6, 6), (3, 6)]]\n";
        QCOMPARE(m_detectors.detect(scene, script(python + "CONVENTIONS = {'holes': True}\n")), "");
        QCOMPARE(m_detectors.detect(scene, script(python)), "1 2\n");
        QCOMPARE(m_detectors.compare(scene, {script(python)}).rows[0].verdict, Verdict::Pass);
        QCOMPARE(m_detectors.detect(scene, script(R"(module.exports = {CONVENTIONS: {holes: true},
            collide: (a, b) => (a.holes ?? b.holes)[0][1].x !== 6};)",
                                                  "holes.js")),
                 "");
    }
};

COLISA_TEST(ScriptQuestionsTest)
#include "script_questions_test.moc"
