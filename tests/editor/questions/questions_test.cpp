#include "check/shrinking.hpp"
#include "geometry/overlap.hpp"
#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/random_shapes.hpp"
#include "questions/drawings/drawings.hpp"
#include "questions/harness.hpp"
#include "questions/regions/regions.hpp"
#include "scene/workloads.hpp"

using namespace colisa;
using namespace colisa::test;

class QuestionsTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors{{COLISA_TEST_PLUGINS "/planted"}};
    Progress m_progress;

    Decision decision(const Scene& scene, const std::string& chain, Slot a, Slot b) {
        return explainPair({scene, m_detectors.chain(chain), defaultTimeout, m_progress}, a, b)
            .at(0);
    }

    Row rowFor(const Question& question, Frame& frame, const std::string& chain) {
        const CompareOptions options{.samplingMs = 10, .asking = {&question}, .forDisplay = true};
        return compare(frame, {m_detectors.chain(chain)}, options, m_progress).rows.at(0);
    }

private Q_SLOTS:
    void regionsAreComparedAndTimedLikePairs() {
        const Scene scene = RandomShapes(6, {}).scene(200);
        const std::vector<Aabb> boxes{{{-9, -7}, {4, 12}}, {{3, -99}, {3, 99}}, {{0, 0}, {9, 9}}};
        std::uint64_t meeting = 0;
        scene.forEach([&](Slot /*slot*/, const Shape& shape) {
            meeting += std::count_if(boxes.begin(), boxes.end(), [&](const Aabb& box) {
                return overlap(box, viewOf(shape.geometry));
            });
        });
        Frame frame(scene, nullptr,
                    mapped(boxes, [](const Aabb& box) { return Probe(RegionProbe{box}); }));
        for (const char* chain :
             {"bvh+exact", "exact+quadtree", "bsp+quadtree+exact", "reference"}) {
            const Row row = rowFor(regionsQuestion(), frame, chain);
            QCOMPARE(row.verdict, Verdict::Pass);
            QCOMPARE(row.judgement.tally.pairs, meeting);
            QCOMPARE(row.judgement.illustration.picked.size(), meeting);
            QVERIFY(row.ms.median > 0);
        }
    }

    void aSketchAfterARegionShowsTheSceneAndNotTheProbe() {
        Frame frame(sceneOf({Circle{{0, 0}, 1}}), nullptr, {RegionProbe{{{0, 0}, {9, 9}}}});
        const auto figuresAfter = [&](const Question& question, const char* chain) {
            const CompareOptions options{
                .timed = false, .asking = {&question}, .sketch = request::Draw::everything()};
            return compare(frame, {m_detectors.chain(chain)}, options, m_progress)
                .rows.at(0)
                .sketch.figures.size();
        };
        QCOMPARE(figuresAfter(regionsQuestion(), "sphere"), 1U);
        QCOMPARE(figuresAfter(regionsQuestion(), "quadtree+obb-sat"),
                 figuresAfter(pairsQuestion(), "quadtree+obb-sat"));
    }

    void aCaseWithSeveralProbesShrinksToTheOneThatFails() {
        const Chain chain = m_detectors.chain("corner-query");
        const Case trial{chain,
                         numbered({Circle{{0, 0}, 1}}),
                         {RegionProbe{{{7, 7}, {8, 8}}}, RegionProbe{{{0, 0}, {1, 1}}},
                          RegionProbe{{{5, 5}, {6, 6}}}},
                         &regionsQuestion()};
        CaseRunner runner(60, m_progress);
        const ShrinkOptions withoutRounding{.isWorthRounding = [](const auto&) { return false; }};
        const Case small =
            shrunk({trial, runner.run(trial).value()}, chain, runner, withoutRounding)->trial;
        QVERIFY(small.shapes == numbered({Circle{{0, 0}, 1}}));
        QVERIFY((small.probes == std::vector<Probe>{RegionProbe{{{0, 0}, {1, 1}}}}));
    }

    void aWrongRegionIsSaidInItsRow() {
        Frame frame(sceneOf({Circle{{0, 0}, 1}}), nullptr, {RegionProbe{{{0, 0}, {1, 1}}}});
        const Row row = rowFor(regionsQuestion(), frame, "corner-query");
        QCOMPARE(row.verdict, Verdict::Wrong);
        VERIFY_CONTAINS(row.findings.at(0).english().c_str(),
                        "the box from (0, 0) to (1, 1), it leaves out circle 1, which does.");
    }

    void aProbeMeetsStaticShapesAndIgnoredLayersPastEmptySlots() {
        Scene scene = sceneOf({Circle{{0, 0}, 1}});
        scene.info.ignore = {{"", "walls"}};
        scene.add({.id = 2, .geometry = Circle{{0, 0}, 1}, .layer = "walls", .isStatic = true});
        scene.exchange(Slot{0}, Shape::none());
        Frame frame(scene, nullptr, {RegionProbe{{{0, 0}, {1, 1}}}});
        for (const char* chain : {"quadtree", "exact", "reference"}) {
            QCOMPARE(rowFor(regionsQuestion(), frame, chain).judgement.illustration.picked,
                     std::vector{Slot{1}});
        }
    }

    void aProbePicksMoreShapesThanAJudgementLists() {
        const std::vector<Geometry> points(Judgement::mostListed + 1, Circle{{0, 0}, 0});
        Frame frame(sceneOf(points), nullptr, {RegionProbe{{{-1, -1}, {1, 1}}}});
        QCOMPARE(rowFor(regionsQuestion(), frame, "aabb").judgement.illustration.picked.size(),
                 points.size());
    }

    void oneHarnessAsksSeveralQuestionsOfAFrame() {
        Frame frame(sceneOf({Circle{{0, 0}, 1}, Circle{{1, 0}, 1}}), nullptr,
                    {RegionProbe{{{0, 0}, {1, 1}}}});
        const SharedScene shared;
        Harness harness(shared, defaultTimeout, m_progress);
        harness.start(m_detectors.chain("bvh+exact"));
        harness.publishAndLoad(frame);
        harness.runAndJudge(pairsQuestion(), frame);
        QCOMPARE(harness.judgement().tally.agreed, 1U);
        harness.runAndJudge(regionsQuestion(), frame);
        QCOMPARE(harness.judgement().tally.agreed, 2U);
        QVERIFY(!harness.wasUnsteady());
    }

    void contactsAreComparedAndTimedLikePairs() {
        Frame frame(sceneOf({Aabb{{0, 0}, {1, 1}}, Aabb{{0, 0}, {1, 2}}, Aabb{{5, 5}, {6, 6}}}));
        Asking{&contactsQuestion()}.equip(frame);
        const Row right = rowFor(contactsQuestion(), frame, "bvh+exact");
        QCOMPARE(right.verdict, Verdict::Pass);
        QCOMPARE(right.judgement.tally.asked, 1U);
        QCOMPARE(right.judgement.illustration.answers.size(), 2U);
        const Row wrong = rowFor(contactsQuestion(), frame, "backward-normal");
        QCOMPARE(wrong.verdict, Verdict::Wrong);
        VERIFY_CONTAINS(wrong.findings.at(0).english().c_str(), "the normal is flipped");
    }

    void aChainsConventionsRuleOnEachAnswer() {
        using reference::Meeting;
        // The circles are apart by less than a float's rounding, and the box is far from both.
        Frame frame(sceneOf({Circle{{0, 0}, 1}, Circle{{2.00000001, 0}, 1}, Aabb{{7, 7}, {8, 8}}}));
        const auto ruling = [&](const char* chain, const MeetingPair& pair, bool reported) {
            const Conventions conventions(m_detectors.chain(chain));
            return PairRules(conventions, frame).ruleOn(pair, reported);
        };
        QCOMPARE(ruling("sphere", {0, 1, Meeting::Apart}, false), Ruling::Required);
        QCOMPARE(ruling("sphere", {0, 1, Meeting::Apart}, true), Ruling::Wrong);
        QCOMPARE(ruling("sphere+floats", {0, 1, Meeting::Apart}, true), Ruling::Excused);
        QCOMPARE(ruling("sphere+aabb", {0, 2, Meeting::Apart}, true), Ruling::Loose);
        QCOMPARE(ruling("sphere+exact", {0, 2, Meeting::Apart}, true), Ruling::Wrong);
        QCOMPARE(ruling("aabb", {0, 2, Meeting::Touching}, false), Ruling::Wrong);
        QCOMPARE(ruling("exact", {0, 2, Meeting::Borderline}, false), Ruling::Borderline);
    }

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
                QCOMPARE(
                    queryRegion({scene, m_detectors.chain(chain), defaultTimeout, m_progress}, box),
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
            for (std::uint32_t a = 0; a < 39; ++a) {
                const auto [keeps, steps, sound] = decision(scene, chain, Slot{a}, Slot{a + 1});
                QCOMPARE(steps.back().text.english().ends_with("Those meet."), keeps);
                QVERIFY(sound);
                ++seen[keeps];
            }
            QVERIFY(seen[true] > 0 && seen[false] > 0);
        }
    }
};

COLISA_TEST(QuestionsTest)
#include "questions_test.moc"
