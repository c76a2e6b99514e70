#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/program.hpp"
#include "helpers/random_shapes.hpp"

#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

class ComparisonTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors;
    Scene m_touching = load(casePath("touching.colisa"));
    Scene m_row = sceneOf({Circle{{0, 0}, 2}, Circle{{3, 0}, 2}, Circle{{6, 0}, 2}});

private Q_SLOTS:
    void catchesEachKindOfWrongAnswer_data() {
        QTest::addColumn<int>("pairs");
        QTest::addColumn<int>("missed");
        QTest::addColumn<int>("extra");
        QTest::addColumn<QString>("finding");
        QTest::newRow("drops") << 1 << 1 << 0 << "missed: 1 (shapes 2 and 3)";
        QTest::newRow("repeats") << 2 << 0 << 0 << "repeated pairs: 1 (shapes 1 and 2)";
        QTest::newRow("repeats+exact") << 2 << 0 << 0 << "repeated pairs: 1";
        QTest::newRow("swaps") << 2 << 1 << 1 << "claims to be exact on: 1 (shapes 1 and 3)";
        QTest::newRow("names-no-shape+exact")
            << 2 << 0 << 0 << "name no shape, or one shape twice: 2";
        QTest::newRow("drops-later") << 1 << 1 << 0 << "different answers when run again";
    }

    void catchesEachKindOfWrongAnswer() {
        QFETCH(QString, finding);
        const Comparison comparison = m_detectors.compare(m_row, {QTest::currentDataTag()}, {});
        const Tally& tally = comparison.rows[0].judgement.tally;
        QCOMPARE(comparison.rows[0].verdict, Verdict::Wrong);
        QTEST(static_cast<int>(tally.pairs), "pairs");
        QTEST(static_cast<int>(tally.missed), "missed");
        QTEST(static_cast<int>(tally.extra), "extra");
        VERIFY_CONTAINS(findings(comparison), finding);
        QVERIFY(!findings(comparison).contains("<="));
    }

    void suggestsLessOrEqualWhenOnlyTouchingPairsAreMissed() {
        for (const char* chain : {"strict-boxes", "strict-circles"}) {
            const Comparison comparison = m_detectors.compare(m_touching, {chain});
            QCOMPARE(comparison.rows[0].verdict, Verdict::Wrong);
            VERIFY_CONTAINS(findings(comparison), "compare with <=");
        }
    }

    void looseAndBorderlinePairsCountAgainstNobody() {
        const Scene scene =
            sceneOf({Aabb{{0, 0}, {0.3, 1}}, Aabb{{0.3, 0}, {1, 1}}, Aabb{{1.1, 0}, {1.2, 1}}});
        const Comparison comparison = m_detectors.compare(scene, {"strict-boxes", "sphere"});
        QVERIFY(comparison.allPass());
        QCOMPARE(comparison.referencePairs, 1U);
        QCOMPARE(comparison.referenceBorderline, 1U);
        QCOMPARE(comparison.rows[0].judgement.tally.pairs, 0U);
        QCOMPARE(comparison.rows[0].judgement.tally.borderline, 1U);
        QCOMPARE(comparison.rows[1].judgement.tally.borderline, 1U);
        QCOMPARE(comparison.rows[1].judgement.tally.extra, 2U);
    }

    void aDetectorIsJudgedAtThePrecisionItDeclares() {
        const Comparison comparison =
            m_detectors.compare(sceneOf({Circle{{0, 0}, 1}, Circle{{2.00000001, 0}, 1}}),
                                {"floats", "floats-as-double"});
        QCOMPARE(comparison.rows[0].verdict, Verdict::Pass);
        QCOMPARE(comparison.rows[1].verdict, Verdict::Wrong);
    }

    void pairsThatOnlySinglePrecisionExcusesAreShownAndCostTheRank() {
        const Scene scene = sceneOf({Circle{{1e9, 0}, 1}, Circle{{1e9 + 9, 0}, 1}});
        const Comparison comparison = m_detectors.compare(scene, {"floats", "exact", "sphere"}, {});
        QCOMPARE(comparison.rows[0].verdict, Verdict::Pass);
        QCOMPARE(comparison.rows[0].judgement.tally.borderline, 1U);
        QCOMPARE(comparison.rows[0].rank, Row::Unranked);
        VERIFY_CONTAINS(findings(comparison), "excused");
    }

    void twoPluginsWhoseClassesShareANameKeepTheirOwnCode() {
        const Row row = m_detectors.compare(m_row, {"twin-1+twin-2"}).rows[0];
        QCOMPARE(row.links[0].report.counters.at(0).value, 11.0);
        QCOMPARE(row.links[1].report.counters.at(0).value, 22.0);
    }

    void eachLinkReportsItsPairsPhasesAndCounters() {
        const Row row =
            m_detectors.compare(m_touching, {"quadtree:capacity=1+sleeps:ms=20+exact"}, {}).rows[0];
        QCOMPARE(row.links[0].report.pairsIn, 21U);
        QCOMPARE(row.links[0].report.pairsOut, row.links[1].report.pairsIn);
        QCOMPARE(row.links[2].report.pairsOut, 4U);
        QVERIFY(row.links[0].report.fitMs > 0 && row.links[0].report.buildMs > 0 &&
                row.links[1].report.fitMs >= 20);
        QCOMPARE(row.links[0].report.counters.at(1).value, 7.0);
        QCOMPARE(m_detectors
                     .compare(sceneOf({Aabb{{0, 0}, {9, 1}}, Aabb{{0, 1}, {9, 2}},
                                       Aabb{{0, 3}, {9, 4}}}),
                              {"sphere"})
                     .rows[0]
                     .precision(),
                 1.0 / 3);
    }

    void aFaultCostsOnlyItsRow_data() {
        QTest::addColumn<bool>("timesOut");
        QTest::addColumn<QString>("cause");
        // Under a sanitizer a bad access ends the process with a status, not a signal.
        QTest::newRow("crashes") << false << "it ";
        QTest::newRow("scribbles") << false << "it ";
        QTest::newRow("aborts") << false << "it crashed (Aborted)";
        QTest::newRow("exits") << false << "with status 0, before it answered";
        QTest::newRow("throws") << false << "throws failed: no %1 today";
        QTest::newRow("endless-pairs") << false << "more than 50000000 pairs";
        QTest::newRow("hangs") << true << "no answer within 2 s";
        QTest::newRow("chats-for-ever") << true << "no answer within 2 s";
    }

    void aFaultCostsOnlyItsRow() {
        QFETCH(bool, timesOut);
        QFETCH(QString, cause);
        const Comparison comparison = m_detectors.compare(
            m_row, {"aabb", QTest::currentDataTag(), "exact"}, {.timeout = timesOut ? 2.0 : 120.0});
        QCOMPARE(comparison.rows[1].verdict, timesOut ? Verdict::Timeout : Verdict::Crashed);
        VERIFY_CONTAINS(comparison.rows[1].failure.english().c_str(), cause);
        QCOMPARE(comparison.rows[0].verdict, Verdict::Pass);
        QCOMPARE(comparison.rows[2].verdict, Verdict::Pass);
        QCOMPARE(comparison.rows[2].judgement.tally.pairs, 2U);
    }

    void printingIsNoFault() {
        const Row row = m_detectors.compare(m_row, {"chats"}).rows[0];
        QCOMPARE(row.verdict, Verdict::Pass);
        VERIFY_CONTAINS(row.output.c_str(), "a plugin's own output");
        QVERIFY(row.output.size() <= 16384);
    }

    /// A sleep never ends early, so these bounds hold however busy the machine is.
    void theTimerCoversEveryLink() {
        const Comparison comparison =
            m_detectors.compare(m_row, {"sleeps:ms=20", "sleeps:ms=20+sleeps:ms=30"}, {});
        QVERIFY(comparison.rows[0].ms.low >= 20);
        QVERIFY(comparison.rows[1].ms.low >= 50);
    }

    void theTimeoutBoundsOneRunAndNotItsRepeats() {
        const Comparison comparison =
            m_detectors.compare(m_row, {"sleeps:ms=100"}, {.frames = 25, .timeout = 2});
        QCOMPARE(comparison.rows[0].verdict, Verdict::Pass);
    }

    void aWrongDetectorIsNeverFastest() {
        std::vector<Row> rows{{.name = "a", .verdict = Verdict::Wrong, .ms = {1, 1, 1}},
                              {.name = "b", .ms = {5, 4, 6}},
                              {.name = "c", .ms = {8, 7, 9}}};
        rank(rows);
        QVERIFY(rows[0].rank == Row::Unranked && rows[1].rank == Row::Fastest &&
                rows[2].rank == Row::Unranked);
        rows[2].ms.low = 6;
        rank(rows);
        QVERIFY(rows[1].rank == Row::TooCloseToCall && rows[2].rank == Row::TooCloseToCall);
    }

    void aTimingIsTheMedianAndQuartiles() {
        const Timing timing = summarise({9, 1, 100, 3, 5});
        QVERIFY(timing.low == 3 && timing.median == 5 && timing.high == 9);
    }

    void theSpreadHoldsEveryProcessAndFewProcessesNeedAWiderGap() {
        const Timing timing = summariseProcesses({{5, 5, 5}, {5, 5, 5}, {5, 5, 5}, {9, 9}, {4}});
        QVERIFY(timing.low == 4 && timing.median == 5 && timing.high == 9 && timing.processes == 5);
        QVERIFY(!(Timing{10, 10, 10}.overlaps({11, 11, 11})));
        QVERIFY((Timing{10, 10, 10, 5}.overlaps({11, 11, 11})));
        QVERIFY(!(Timing{10, 10, 10, 5}.overlaps({13, 13, 13})));
        QVERIFY((Timing{10, 10, 10, 1}.overlaps({13, 13, 13})));
    }

    void aChainIsTimedInSeveralProcessesAndIsJudgedInEach_data() {
        QTest::addColumn<std::uint32_t>("frames");
        QTest::newRow("one frame") << 1U;
        QTest::newRow("several") << 4U;
    }

    void aChainIsTimedInSeveralProcessesAndIsJudgedInEach() {
        QFETCH(std::uint32_t, frames);
        const QTemporaryDir folder;
        const std::string plugin = folder.filePath("fickle.py").toStdString();
        writeFile(plugin.c_str(), "import os\n"
                                  "log = os.path.join(os.path.dirname(__file__), 'log')\n"
                                  "def pairs(shapes):\n"
                                  "    with open(log, 'a+') as file:\n"
                                  "        print(os.getpid(), file=file)\n"
                                  "        file.seek(0)\n"
                                  "        return [] if len(set(file)) == 5 else [(0, 1)]\n");
        const Row row = m_detectors
                            .compare(sceneOf({Circle{{0, 0}, 1}, Circle{{1, 0}, 1}}), {plugin},
                                     {.frames = frames, .samplingMs = 1e9})
                            .rows[0];
        const QStringList runs =
            QString(readFile(folder.filePath("log"))).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(QSet(runs.begin(), runs.end()).size(), 7);
        QCOMPARE(row.ms.processes, 7U);
        QCOMPARE(row.verdict, Verdict::Wrong);
        QCOMPARE(row.judgement.tally.missed, frames);
        QCOMPARE(row.judgement.tally.pairs, 0U);
    }

    void countsAreSummedOverFrames() {
        Scene scene = sceneOf({Circle{{0, 0}, 1}});
        scene.add({.id = 2, .geometry = Circle{{-4.5, 0}, 1}, .velocity = {60, 0}});
        const Comparison comparison = m_detectors.compare(scene, {"exact"}, {.frames = 10});
        QCOMPARE(comparison.referencePairs, 4U);
        QCOMPARE(comparison.rows[0].judgement.tally.pairs, 4U);
    }

    void aHungRunCanBeCancelled() {
        Progress* self = nullptr;
        Progress progress([&](const Message& /*stage*/, double /*fraction*/) { self->cancel(); });
        self = &progress;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, compare(m_row, {m_detectors.chain("hangs")}, {.timeout = 600}, progress));
    }
};

COLISA_TEST(ComparisonTest)
#include "comparison_test.moc"
