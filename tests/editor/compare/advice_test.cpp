#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/random_shapes.hpp"
#include "report/advice.hpp"
#include "report/exports.hpp"
#include "report/tables.hpp"
#include "translation/text.hpp"

using namespace colisa;
using namespace colisa::test;

class AdviceTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors;
    Progress m_progress;

private Q_SLOTS:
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

    void aMovingSceneIsJudgedByItsFramesAndTheWinnerShowsTheLeastTime() {
        Catalogue catalogue = m_detectors.catalogue();
        std::erase_if(catalogue.detectors, [](const DetectorInfo& detector) {
            return !QStringList{"drops", "bvh", "quadtree", "grid", "exact"}.contains(
                detector.name.c_str());
        });
        // Nothing meets in the first frame, so only the later ones can show `drops` to be wrong.
        Scene scene = sceneOf({Circle{{0, 0}, 1}});
        scene.add({.id = 2, .geometry = Circle{{-2.5, 0}, 1}, .velocity = {60, 0}});
        for (const double budget : {0.1, 120.0}) {
            const Recommendation advice = recommend(scene, catalogue, budget, m_progress);
            QVERIFY(advice.frames >= 4 && advice.finalists[0].frames.size() == advice.frames);
            for (const auto* rows : {&advice.finalists, &advice.others}) {
                for (const Row& row : *rows) {
                    QCOMPARE(row.verdict == Verdict::Pass, !row.name.starts_with("drops"));
                    QVERIFY(row.verdict != Verdict::Pass ||
                            row.ms.median >= advice.finalists[0].ms.median);
                    QVERIFY(row.rank != Row::Fastest || row.name == advice.chain());
                }
            }
        }
    }

    void adviceSaysWhatHeldEachSlowerBroadPhaseBack() {
        const auto row = [](const char* name, double ms) {
            return Row{.name = name, .ms = {ms, ms, ms}};
        };
        Recommendation advice;
        advice.finalists = {row("bvh+exact", 1), row("sap+exact", 1.1)};
        advice.others = {row("grid+exact", 3), row("grid+plain-exact", 4)};
        const QString text = linesOf(adviceText(advice));
        VERIFY_CONTAINS(text, "grid+exact takes about 3 times as long: a grid fills");
        QCOMPARE(text.count("times as long"), 1);
    }

    void aTimeIsGivenInTheUnitThatSuitsIt() {
        for (const auto& [ms, text] : {std::pair(0.0, "0 ns"),
                                       {0.000799, "799 ns"},
                                       {0.0021, "2.1 µs"},
                                       {0.9996, "1 ms"},
                                       {16.7, "16.7 ms"},
                                       {2500, "2.5 s"}}) {
            QCOMPARE(durationText(ms).english(), text);
        }
    }

    void aLooseChainIsNeverJustCalledFastest() {
        const auto notesFor = [](const std::vector<std::pair<double, int>>& timesAndExtras) {
            Comparison comparison;
            for (const auto& [ms, extra] : timesAndExtras) {
                Row& row = comparison.rows.emplace_back(Row{.name = "chain", .ms = {ms, ms, ms}});
                row.judgement.tally.extra = extra;
            }
            rank(comparison.rows);
            return mapped(verdictTable(comparison).rows,
                          [](const auto& row) { return row.back().text.english(); });
        };
        using Notes = std::vector<std::string>;
        QCOMPARE(notesFor({{1, 5}, {2, 0}, {3, 0}}),
                 (Notes{"fastest, but not comparable: it has extra pairs",
                        "fastest among the exact chains", ""}));
        QCOMPARE(notesFor({{2, 5}, {1, 0}, {3, 0}}), (Notes{"", "fastest", ""}));
        QCOMPARE(notesFor({{1, 5}, {1, 0}, {3, 0}}),
                 (Notes{"too close to call, but not comparable: it has extra pairs",
                        "fastest among the exact chains", ""}));
    }

    void aNameThatLooksLikeAFormulaStaysTextInCsv() {
        VERIFY_CONTAINS(comparisonCsv({.rows = {{.name = "=1+\"2\""}}}).c_str(),
                        "\r\n\"'=1+\"\"2\"\"\",pass,");
    }
};

COLISA_TEST(AdviceTest)
#include "advice_test.moc"
