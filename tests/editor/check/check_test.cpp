#include "check/check.hpp"
#include "check/error_map.hpp"
#include "common/overloaded.hpp"
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/sanitizers.hpp"
#include "questions/separation.hpp"
#include "runner/host/locations.hpp"

using namespace colisa;
using namespace colisa::test;

namespace {

/// The most significant digits in any of its numbers.
int digitsIn(const Case& trial) {
    int digits = 1;
    const auto measure = [&](double number) {
        while (roundedTo(digits, number) != number) {
            ++digits;
        }
    };
    const auto measurePoint = [&](Vec2 point) {
        measure(point.x);
        measure(point.y);
    };
    const auto measureField =
        Overloaded{measure, measurePoint, [&](const std::vector<Vec2>& points) {
                       std::for_each(points.begin(), points.end(), measurePoint);
                   }};
    for (const Shape& shape : trial.shapes) {
        forEachField(shape.geometry,
                     [&](const char* /*key*/, const auto& field) { measureField(field); });
    }
    return digits;
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors{{COLISA_TEST_PLUGINS "/planted"}};
    Progress m_progress;

    CheckResult checked(const std::string& chain, const CheckOptions& options = {.timeout = 60}) {
        return m_detectors.check(chain, {}, options);
    }

    ErrorMap mapOf(const std::string& chain) {
        const std::vector<Geometry> shapes = sampleShapes({}, {COLISA_OBB, COLISA_OBB});
        return mapErrors(m_detectors.chain(chain), {shapes[0], shapes[1]}, 60, m_progress);
    }

private Q_SLOTS:
    void init() {
        sanitizeOnly({"throws-on-points", "backward-normal", "never-shrinks", "fixed-capacity",
                      "corner-query", "bvh", "grid", "sap", "version-1", "aHangEndsTheCheck",
                      "theMapShowsATransposedRotationBothWays"});
    }

    void catchesShrinksAndExplains_data() {
        QTest::addColumn<int>("shapes");
        QTest::addColumn<int>("digits");
        QTest::addColumn<QString>("said");
        QTest::newRow("less-than") << 2 << 1 << "compare with <=";
        QTest::newRow("rings-only") << 2 << 1 << "one lies inside the other";
        QTest::newRow("squares-each-radius")
            << 2 << 1 << "It misses circle 1 and circle 2, which overlap";
        QTest::newRow("fixed-epsilon") << 2 << 1 << "fixed epsilon";
        QTest::newRow("undeclared-floats") << 2 << 11 << "single precision";
        QTest::newRow("divides-by-distance") << 2 << 1 << "the same shape in the same place";
        QTest::newRow("corners-only") << 2 << 1 << "no corner of either inside";
        QTest::newRow("assumes-order") << 2 << 1 << "the other order";
        QTest::newRow("empty-is-nothing") << 2 << 1 << "no size or no width";
        QTest::newRow("two-axes") << 2 << 2 << "which are apart";
        QTest::newRow("transposed") << 2 << 2 << "turned the other way";
        QTest::newRow("first-quadrant") << 2 << 2 << "obb 1 and obb 2";
        QTest::newRow("degrees-as-radians") << 2 << 2 << "in radians";
        QTest::newRow("ends-only") << 2 << 2 << "which cross";
        QTest::newRow("anticlockwise-only") << 2 << 2 << "wind the other way";
        QTest::newRow("throws-on-points") << 2 << 1 << "cannot normalise";
        QTest::newRow("backward-normal") << 2 << 1 << "the normal is flipped";
        QTest::newRow("draws-nan") << 1 << 1 << "not finite";
        QTest::newRow("keeps-old-bounds") << 2 << 2 << "once the shapes have moved";
        QTest::newRow("never-clears") << 2 << 1 << "on run 2";
        QTest::newRow("never-shrinks") << 0 << 1 << "after a run on another scene";
        QTest::newRow("reports-ids") << 2 << 1 << "not by its id";
        QTest::newRow("fixed-world") << 2 << 6 << "It misses";
        QTest::newRow("fixed-capacity") << 9 << 1 << "It misses";
        QTest::newRow("corner-query") << 1 << 1 << "it leaves out";
        QTest::newRow("bad-parameter") << 2 << 1 << "as bad-parameter:cell=";
    }

    void catchesShrinksAndExplains() {
        QFETCH(int, shapes);
        QFETCH(int, digits);
        QFETCH(QString, said);
        const CheckResult result = checked(QTest::currentDataTag());
        QVERIFY(!result.passed());
        const Failure& failure = result.failures.front();
        const std::map<std::string, std::string> mayBeMeant{
            {"less-than", "touching"},          {"fixed-epsilon", "margin"},
            {"empty-is-nothing", "zero_sizes"}, {"anticlockwise-only", "winding"},
            {"throws-on-points", "zero_sizes"}, {"fixed-world", "range"},
            {"draws-nan", "zero_sizes"}};
        const auto meant = mayBeMeant.find(QTest::currentDataTag());
        QCOMPARE(failure.convention, meant == mayBeMeant.end() ? "" : meant->second);
        const Case& trial = failure.example.trial;
        VERIFY_CONTAINS(failure.explanation().english().c_str(), said);
        QCOMPARE(std::ssize(trial.shapes), shapes);
        QVERIFY2(digitsIn(trial) <= digits, qPrintable(QString::number(digitsIn(trial))));
        if (trial.question == &pairsQuestion() && trial.before.empty()) {
            QVERIFY(
                !m_detectors.compare(failure.scene(), {trial.chain.text}, {.frames = trial.frames})
                     .allPass());
        }
    }

    void aFilterIsAlsoTriedBehindAnIndex() {
        const CheckResult result = checked("assumes-lower-first");
        QCOMPARE(result.failures.at(0).attack, "later-link");
        VERIFY_CONTAINS(result.failures[0].explanation().english().c_str(),
                        "as quadtree+assumes-lower-first");
    }

    void aCorrectChainPasses_data() {
        QTest::addColumn<QString>("chain");
        QStringList chains{"floats",  "float-boxes", "by-centres",
                           "plain-c", "version-1",   "bsp+sphere+exact"};
        for (const DetectorInfo& detector :
             discoverPlugins(pluginFolders(), m_progress).detectors) {
            // Those that answer only probes are peers, whose faults the manual lists.
            if (pairsQuestion().isAnsweredBy(Conventions(detector))) {
                chains << QString::fromStdString(detector.name);
            }
        }
        for (const QString& chain : chains) {
            QTest::newRow(qPrintable(chain)) << chain;
        }
    }

    void aCorrectChainPasses() {
        QFETCH(QString, chain);
        const CheckResult result = checked(chain.toStdString());
        QCOMPARE(result.failures.empty() ? "" : result.failures[0].explanation().english(), "");
        QVERIFY(result.passed());
        QVERIFY(result.cases() > 4000);
    }

    void aSeedGivesTheSameFindings() {
        const CheckResult first = checked("two-axes", {.seed = 7, .timeout = 60});
        const CheckResult second = checked("two-axes", {.seed = 7, .timeout = 60});
        QCOMPARE(first.cases(), second.cases());
        QVERIFY(first.failures.at(0).example.trial.shapes ==
                second.failures.at(0).example.trial.shapes);
    }

    void anAttackGoesOnAfterAFailureAndCountsEveryCase() {
        const CheckResult result = checked("two-axes");
        const CaseCounts& ordinary = result.attacks.front().counts;
        QCOMPARE(ordinary.run(), 1000U);
        QVERIFY(ordinary.failed > 10 && ordinary.passed > 10);
    }

    void aFailureGivesTheRightAnswerAndHowFarOrHowDeep() {
        VERIFY_CONTAINS(checked("rings-only").failures.at(0).explanation().english().c_str(),
                        "Expected: a collision, at a depth of 3.");
        const Failure failure = checked("two-axes").failures.at(0);
        const std::vector<Shape>& shapes = failure.example.trial.shapes;
        const double gap = separationOf(shapes.at(0).geometry, shapes.at(1).geometry);
        QVERIFY(gap > 0);
        QCOMPARE(failure.diagnosis.expected.english(), "Expected: no collision, at a distance of " +
                                                           formatNumber(roundedTo(4, gap)) + ".");
        QCOMPARE(separationOf(Circle{{0, 0}, 1}, Aabb{{3, 4}, {9, 9}}), 4.0);
        QCOMPARE(separationOf(Circle{{0, 0}, 1}, Aabb{{0.75, -1}, {4, 1}}), -0.25);
    }

    void aHangEndsTheCheck() {
        const CheckResult result = checked("hangs", {.timeout = 0.1});
        QCOMPARE(result.verdict(), Verdict::Timeout);
        QCOMPARE(result.attacks.back().counts.run(), 0U);
    }

    void theMapShowsATransposedRotationBothWays() {
        const ErrorMap map = mapOf("transposed");
        QVERIFY(map.count(ErrorMap::Missed) > map.count(ErrorMap::Colliding) / 2);
        QVERIFY(map.count(ErrorMap::WrongExtra) > map.count(ErrorMap::Colliding) / 2);
        const auto place = static_cast<int>(
            std::find(map.cells.begin(), map.cells.end(), ErrorMap::Missed) - map.cells.begin());
        const Scene scene =
            sceneWith(numbered({map.still, map.sweptAt(place % map.side, place / map.side)}));
        QCOMPARE(m_detectors.compare(scene, {"transposed"}).rows[0].judgement.tally.missed, 1U);
    }

    void theMapOfALooseVolumeHasNoWrongPlace() {
        const ErrorMap map = mapOf("sphere");
        QVERIFY(map.passed() && map.count(ErrorMap::LooseExtra) > 0);
    }
};

COLISA_TEST(CheckTest)
#include "check_test.moc"
