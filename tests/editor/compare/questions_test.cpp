#include "geometry/overlap.hpp"
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/random_shapes.hpp"
#include "report/tables.hpp"
#include "scene/workloads.hpp"

using namespace colisa;
using namespace colisa::test;

class QuestionsTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors;
    Progress m_progress;

    Decision decision(const Scene& scene, const std::string& chain, Slot a, Slot b) {
        return explainPair({scene, m_detectors.chain(chain), 0, defaultTimeout, m_progress}, a, b)
            .at(0);
    }

private Q_SLOTS:
    void everyChainFindsTheShapesInARegion() {
        const Scene scene = RandomShapes(6, {}).scene(400);
        for (const Aabb box :
             {Aabb{{-9, -7}, {4, 12}}, Aabb{{3, -99}, {3, 99}}, Aabb{{500, 500}, {501, 501}}}) {
            std::vector<Slot> expected;
            scene.forEach([&](Slot slot, const Shape& shape) {
                if (overlap(box, viewOf(shape.geometry))) {
                    expected.push_back(slot);
                }
            });
            for (const char* chain : {"quadtree", "bsp", "boost-rtree", "sphere", "bsp+capsule",
                                      "reference", "plain-c"}) {
                QCOMPARE(queryRegion(
                             {scene, m_detectors.chain(chain), 0, defaultTimeout, m_progress}, box)
                             .meeting,
                         expected);
            }
        }
    }

    void eachVolumeExplainsWithItsOwnNumbers() {
        const Scene scene = sceneOf({Aabb{{0, 0}, {8, 6}}, Aabb{{0, 7}, {8, 13}}});
        const auto last = [&](const char* chain) {
            return QString::fromStdString(
                decision(scene, chain, Slot{0}, Slot{1}).steps.back().text.english());
        };
        VERIFY_CONTAINS(last("aabb"),
                        "In y, A runs from 0 to 6, and B from 7 to 13. There is a gap");
        VERIFY_CONTAINS(last("sphere"), "centres are 7 apart, and the radii add up to 10");
        VERIFY_CONTAINS(
            last("obb-sat"),
            "Axis 2 of 4: the centres are 7 apart along it, and the boxes reach only 3 and 3");
        VERIFY_CONTAINS(last("capsule"),
                        "closest points are 7 apart, and the radii add up to only 6");
        VERIFY_CONTAINS(last("exact"), "no closer than 1");
        QVERIFY(decision(scene, "sphere", Slot{0}, Slot{1}).keeps &&
                !decision(scene, "obb-sat", Slot{0}, Slot{1}).keeps);
        QVERIFY(decision(scene, "plain-c", Slot{0}, Slot{1}).steps.empty());
    }

    void aTreesLastStepMatchesItsDecision() {
        const Scene scene = generate({"diagonal", 40}, m_progress);
        for (const char* chain : {"quadtree:capacity=1", "bsp:capacity=1"}) {
            std::map<bool, int> seen;
            for (Slot a{0}; a < 39; ++a) {
                const auto [keeps, steps, sound] = decision(scene, chain, a, Slot{a + 1});
                QCOMPARE(steps.back().text.english().ends_with("Those meet."), keeps);
                QVERIFY(sound);
                ++seen[keeps];
            }
            QVERIFY(seen[true] > 0 && seen[false] > 0);
        }
    }

    void aSweepFindsExponentsAndCrossovers() {
        Sweep sweep{"", {{"square"}, {"linear"}}, {}};
        for (const double size : {10, 30, 300, 1000}) {
            const auto exactly = [](double ms) { return Timing{ms, ms, ms}; };
            sweep.curves[0].points.push_back({size, exactly(size * size)});
            sweep.curves[1].points.push_back({size, exactly(size * 120)});
        }
        analyse(sweep);
        QCOMPARE(sweep.curves[0].exponent.value(), 2.0);
        QCOMPARE(sweep.curves[1].exponent.value(), 1.0);
        QCOMPARE(sweep.crossovers.size(), 1U);
        QCOMPARE(sweep.crossovers[0].shapes, 120.0);
        QCOMPARE(sweep.crossovers[0].above, "linear");
    }

    void aWrongDetectorIsNeverRecommended() {
        Catalogue catalogue = m_detectors.catalogue();
        const std::vector<std::string> kept{"drops", "bvh",    "quadtree", "exact",
                                            "aabb",  "sphere", "obb-sat",  "capsule"};
        std::erase_if(catalogue.detectors, [&](const DetectorInfo& detector) {
            return std::count(kept.begin(), kept.end(), detector.name) == 0;
        });
        const Recommendation advice =
            recommend(sceneOf({Capsule{{0, 0}, {5, 5}, 1}, Capsule{{0, 5}, {5, 0}, 1}}), catalogue,
                      120, m_progress);
        QVERIFY(!advice.chain().starts_with("drops"));
        QVERIFY(std::any_of(advice.others.begin(), advice.others.end(), [](const Row& row) {
            return row.name == "drops" && row.verdict == Verdict::Wrong;
        }));
        QCOMPARE(advice.volumes.at(0).name, "capsule");
    }

    void aNameThatLooksLikeAFormulaStaysTextInCsv() {
        VERIFY_CONTAINS(comparisonCsv({.rows = {{.name = "=1+\"2\""}}}).c_str(),
                        "\r\n\"'=1+\"\"2\"\"\",pass,");
    }
};

COLISA_TEST(QuestionsTest)
#include "questions_test.moc"
