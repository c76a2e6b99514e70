#include "helpers/check.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/random_frames.hpp"
#include "helpers/reading.hpp"
#include "questions/frame_sequence.hpp"
#include "report/advice.hpp"
#include "translation/text.hpp"

using namespace colisa;
using namespace colisa::test;

class FramesTest : public QObject {
    Q_OBJECT

    DetectorSet m_detectors{{COLISA_TEST_PLUGINS "/frames"}};
    Progress m_progress;

    static CompareOptions everyFrame() { return {.frames = Recording::mostFrames, .timed = false}; }

private Q_SLOTS:
    void theRefereeThatFollowsAgreesWithAFreshOne() {
        for (const double share : {0.01, 0.1, 0.9}) {
            Scene scene = recordingOf(randomFrames(4, 150, 40, share));
            scene.info.ignore = {{"one", "one"}};
            FrameSequence sequence(scene, {}, nullptr);
            std::size_t pairs = 0;
            for (std::uint32_t step = 0; step < 40; ++step) {
                Frame frame = sequence.frame(step);
                QCOMPARE(frame.followsAnother(), step > 0);
                QVERIFY(frame.truePairs().sorted == Frame(frame.scene()).truePairs().sorted);
                pairs += frame.truePairs().sorted.size();
            }
            QVERIFY(pairs > 400);
        }
    }

    void anIndexThatUpdatesGivesThePairsOfOneThatStartsAfresh() {
        std::vector<std::string> chains{"quadtree", "bvh", "sap", "takes-moves", "takes-changes"};
        for (const DetectorInfo& detector : m_detectors.catalogue().detectors) {
            if (detector.name == "box2d") {
                chains.emplace_back("box2d");
            } else if (detector.name == "chipmunk") {
                chains.insert(chains.end(), {"chipmunk", "chipmunk:cell=2"});
            }
        }
        for (const double share : {0.002, 0.04, 0.5}) {
            std::vector<FrameShapes> frames = randomFrames(5, 300, 100, share);
            frames.front().clear();
            frames[80].clear();
            const Comparison comparison =
                m_detectors.compare(recordingOf(frames), chains, everyFrame());
            QCOMPARE(comparison.frames, 100U);
            QCOMPARE(findings(comparison), "");
            for (const Row& row : comparison.rows) {
                QCOMPARE(row.judgement.tally.pairs, comparison.rows.front().judgement.tally.pairs);
            }
        }
    }

    void queriesSeeNoShapeThatHasGone() {
        const Scene scene = recordingOf(randomFrames(6, 200, 12, 0.05));
        for (const Question* question : askableQuestions()) {
            CompareOptions options = everyFrame();
            options.asking = {question, 30};
            QCOMPARE(findings(m_detectors.compare(scene, {"bvh+exact", "sap+exact"}, options)), "");
        }
    }

    void anOlderPluginIsPreparedAgainWhenShapesComeGoOrGrow() {
        const Scene scene =
            readBytes("frame,id,x,y,radius\n0,1,0,0,1\n1,1,1,0,1\n2,1,2,0,1\n2,2,0,0,1\n"
                      "3,1,3,0,1\n3,2,0,0,1\n4,2,0,0,1\n5,2,0,0,2\n",
                      "run.csv")
                .scene;
        const Comparison comparison =
            m_detectors.compare(scene, {"takes-moves", "takes-changes"}, everyFrame());
        const auto updatesOf = [&](std::size_t row) {
            return comparison.rows.at(row).links.at(0).report.counters.at(1).value;
        };
        QCOMPARE(updatesOf(0), 2);
        QCOMPARE(updatesOf(1), 5);
    }

    void checkCatchesAnUpdateThatMishandlesBirthsAndDeaths_data() {
        QTest::addColumn<QString>("detector");
        for (const char* name : {"keeps-the-removed", "trusts-ids", "cannot-jump"}) {
            QTest::newRow(name) << name;
        }
    }

    void checkCatchesAnUpdateThatMishandlesBirthsAndDeaths() {
        QFETCH(const QString, detector);
        const CheckResult result = m_detectors.check(detector.toStdString());
        const auto failure = std::ranges::find(result.failures, "births", &Failure::attack);
        QVERIFY(failure != result.failures.end());
        const Scene saved = readBytes(written(failure->scene(), "colisa"), "failure.colisa").scene;
        const Comparison again =
            m_detectors.compare(saved, {detector.toStdString(), "takes-changes"}, everyFrame());
        QCOMPARE(again.rows.at(0).verdict, Verdict::Wrong);
        QCOMPARE(again.rows.at(1).verdict, Verdict::Pass);
    }

    void spikesAreTheWorstFrameAndTheOneThatAHundredthExceed() {
        std::vector<std::pair<std::int64_t, double>> frames;
        for (int frame = 1; frame <= 200; ++frame) {
            frames.emplace_back(frame, frame == 7 ? 900 : frame);
        }
        const Spikes spikes = spikesAmong(frames);
        QCOMPARE(spikes.worst, 900);
        QCOMPARE(spikes.worstFrame, 7);
        QCOMPARE(spikes.p99, 199);
    }

    void adviceOnARecordingGivesItsCostAndItsReason() {
        const Recommendation advice = recommend(recordingOf(randomFrames(7, 30, 12, 0.2)),
                                                m_detectors.catalogue(), 0.1, m_progress);
        QCOMPARE(advice.frames, 12U);
        const QString text = linesOf(adviceText(advice));
        for (const char* part : {"% of a frame, at 60 frames a second", "99th percentile",
                                 "It suits this scene because"}) {
            VERIFY_CONTAINS(text, part);
        }
        QVERIFY(!advice.chain().ends_with("example-circles"));
        QCOMPARE(text.contains("Every choice is negligible"), advice.isNegligible);
    }
};

COLISA_TEST(FramesTest)
#include "frames_test.moc"
