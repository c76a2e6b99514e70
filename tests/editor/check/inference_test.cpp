#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/program.hpp"
#include "helpers/sanitizers.hpp"
#include "report/check_output.hpp"
#include "report/convention_advice.hpp"

#include <QTemporaryDir>

#include <nlohmann/json.hpp>

using namespace colisa;
using namespace colisa::test;

class InferenceTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors{{COLISA_TEST_PLUGINS "/conventional"}};
    QTemporaryDir m_folder;

    static std::string firstFailureOf(const CheckResult& result) {
        return result.failures.empty() ? "" : result.failures[0].explanation().english();
    }

    QString written(const QString& name, const QByteArray& source) {
        writeFile(m_folder.filePath(name), source);
        return m_folder.filePath(name);
    }

private Q_SLOTS:
    void init() {
        sanitizeOnly({"whatIsDeclaredAlreadyIsPartOfTheSuggestion", "mine.js",
                      "theJsonHasTheFailuresAndTheSuggestion"});
    }

    void eachConventionIsWorkedOutAndExcusesNothingElse_data() {
        QTest::addColumn<QString>("convention");
        QTest::newRow("strict") << "touching=apart";
        QTest::newRow("with-margin") << "margin=0.05";
        QTest::newRow("half-strict") << "touching=either";
        QTest::newRow("grown-boxes") << "margin=0.015";
        QTest::newRow("clockwise") << "winding=clockwise";
        QTest::newRow("by-hulls") << "convex=true";
        QTest::newRow("twelve") << "max_vertices=12";
        QTest::newRow("rounded") << "integers=true";
        QTest::newRow("some-size") << "zero_sizes=false";
        QTest::newRow("small-world") << "range=0.005:20000";
        QTest::newRow("point-on-second") << "contact_point=b";
    }

    void eachConventionIsWorkedOutAndExcusesNothingElse() {
        QFETCH(QString, convention);
        const std::string name = QTest::currentDataTag();
        const CheckResult undeclared = m_detectors.check(name);
        QVERIFY(!undeclared.passed());
        QCOMPARE(conventionsText(undeclared.suggested), convention.toStdString());
        for (const Failure& failure : undeclared.failures) {
            QCOMPARE(failure.convention, convention.section('=', 0, 0).toStdString());
        }

        const CheckResult declared =
            m_detectors.check(name, convention.toStdString(), {.seed = 9, .timeout = 60});
        QCOMPARE(firstFailureOf(declared), "");
        QVERIFY(declared.suggested.empty());
        QVERIFY(declared.counts().passed > 5000);
        QCOMPARE(declared.counts().passed, declared.cases());
        QVERIFY(!m_detectors.check(name + ":slip=1", convention.toStdString()).passed());
    }

    void aBugBehindFalseAlarmsIsListedFirst() {
        const CheckResult result = m_detectors.check("some-size:slip=1");
        QCOMPARE(conventionsText(result.suggested), "zero_sizes=false");
        QCOMPARE(result.failures.front().convention, "");
        QCOMPARE(result.failures.front().example.fault.symptom, Fault::Missed);
        QCOMPARE(result.failures.back().convention, "zero_sizes");
    }

    void whatIsDeclaredAlreadyIsPartOfTheSuggestion() {
        const CheckResult result =
            m_detectors.check("with-margin", "margin=0.01,integers=false,zero_sizes=false");
        QCOMPARE(conventionsText(result.added), "margin=0.05");
        QCOMPARE(conventionsText(result.suggested), "margin=0.05,zero_sizes=false");
        QCOMPARE(conventionsToAssume(result), "integers=false,zero_sizes=false,margin=0.05");
    }

    void anErrorThatGrowsWithTheShapesIsNoMargin() {
        const CheckResult result = m_detectors.check("doubled-radius", "pairings=circle:aabb");
        QCOMPARE(result.failures.at(0).example.fault.symptom, Fault::Extra);
        QVERIFY(result.suggested.empty());
    }

    void anErrorOnOneSideIsNoMarginButAToleranceOnASquareIs() {
        const auto suggestedFor = [&](const QString& name, const QByteArray& source) {
            const Outcome outcome =
                runColisa({"check", written(name, source), "--json", "--save", m_folder.path()});
            return nlohmann::json::parse(outcome.output.toStdString())["suggested"].dump();
        };
        QCOMPARE(suggestedFor("side.js", "exports.KINDS = ['aabb'];\nexports.collide = (a, b) => "
                                         "a.min.x <= b.max.x + 1 && b.min.x <= a.max.x && "
                                         "a.min.y <= b.max.y && b.min.y <= a.max.y;\n"),
                 "{}");
        QCOMPARE(suggestedFor("square.js",
                              "exports.KINDS = ['circle'];\nexports.collide = (a, b) => "
                              "(a.center.x - b.center.x) ** 2 + "
                              "(a.center.y - b.center.y) ** 2 <= "
                              "(a.radius + b.radius) ** 2 + 1e-6;\n"),
                 R"({"margin":0.001})");
    }

    void casesThatAreNotJudgedOrNotAnsweredAreNoPasses() {
        const CheckResult loose = m_detectors.check("doubled-radius");
        QVERIFY(loose.counts().unjudged > 1000);
        QCOMPARE(loose.counts().passed + loose.counts().unjudged, loose.cases());
        VERIFY_CONTAINS(checkCaveats(loose).at(0).english().c_str(), "not judged");
        const CheckResult silent = m_detectors.check("no-contacts");
        QVERIFY(silent.counts().unanswered > 100);
        VERIFY_CONTAINS(checkCaveats(silent).at(0).english().c_str(), "unanswered");
    }

    void aDetectorThatIsAskedNothingDoesNotPass() {
        const QString paired = written("paired.py", "KINDS = ['circle']\n"
                                                    "PAIRINGS = [('circle', 'aabb')]\n"
                                                    "def collide(a, b):\n    return False\n");
        QCOMPARE(runColisa({"check", paired, "--save", m_folder.path()}).status, 1);
        const Outcome none =
            runColisa({"check", written("none.py", "KINDS = []\ncollide = max\n")});
        QCOMPARE(none.status, 2);
        VERIFY_CONTAINS(none.errors, "no pair of shapes to ask it about");
    }

    void aScriptsOwnVariablesAreNoDeclarations() {
        const QString path = written("own.py", R"(import enum, math
class Kind(str, enum.Enum):
    CIRCLE = "circle"
KINDS = [Kind.CIRCLE]
CONVENTIONS = "y points up"
PAIRINGS = {"round": math.dist}
def collide(a, b):
    return math.dist(a.center, b.center) <= a.radius + b.radius
)");
        const Outcome outcome = runColisa({"check", path});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.output + outcome.errors));
        VERIFY_CONTAINS(outcome.errors, "CONVENTIONS is ignored, because it is not a dict");
    }

    void aFixedEpsilonIsFoundAtTheMiddleScales() {
        QCOMPARE(m_detectors.check("segments").failures.at(0).attack, "middle-scales");
    }

    void thePrintedLineMakesItPass_data() {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("mine.py") << QByteArray(
            "import math\ndef collide(a, b):\n"
            "    return a.radius * b.radius > 0 and math.dist(a.center, b.center) < a.radius + "
            "b.radius\n");
        const QByteArray test = "(a, b) => a.radius * b.radius > 0 && Math.hypot(a.center.x - "
                                "b.center.x, a.center.y - b.center.y) < a.radius + b.radius";
        QTest::newRow("mine.js") << "module.exports = {KINDS: ['circle'], collide: " + test +
                                        "};\n";
        QTest::newRow("mine.mjs") << "export const KINDS = ['circle'];\nexport const collide = " +
                                         test + ";\n";
    }

    void thePrintedLineMakesItPass() {
        QFETCH(QByteArray, source);
        const QString path = written(QTest::currentDataTag(), source);
        const Outcome first = runColisa(
            {"check", path, "--save", m_folder.path(), "--assume", "pairings=circle:circle"});
        QCOMPARE(first.status, 1);
        VERIFY_CONTAINS(first.output, "shapes that only touch are apart");
        const QString line =
            first.output.split('\n').filter(QRegularExpression("CONVENTIONS = ")).at(0);
        written(QTest::currentDataTag(), source + line.trimmed().toUtf8() + '\n');
        const Outcome second = runColisa({"check", path});
        QVERIFY2(second.status == 0, qPrintable(second.output + second.errors));
    }

    void theJsonHasTheFailuresAndTheSuggestion() {
        const QString chain =
            COLISA_TEST_PLUGINS "/conventional/conventional.so:detector=small-world";
        const Outcome outcome = runColisa({"check", chain, "--json", "--save", m_folder.path()});
        QCOMPARE(outcome.status, 1);
        const auto json = nlohmann::json::parse(outcome.output.toStdString());
        QCOMPARE(json["verdict"].get<std::string>(), "wrong");
        QCOMPARE(json["suggested"].dump(), R"({"range":[0.005,20000]})");
        QCOMPARE(json["failures"][0]["convention"].get<std::string>(), "range");
        QCOMPARE(load(QString::fromStdString(json["failures"][0]["scene"])).size(), 2U);

        const Outcome assumed =
            runColisa({"check", chain, "--json", "--assume", "range=0.005:20000"});
        QCOMPARE(assumed.status, 0);
        const auto passed = nlohmann::json::parse(assumed.output.toStdString());
        QCOMPARE(passed["failures"].dump() + passed["suggested"].dump(), "[]{}");
        QCOMPARE(passed["passed"].get<int>(), passed["cases"].get<int>());
    }
};

COLISA_TEST(InferenceTest)
#include "inference_test.moc"
