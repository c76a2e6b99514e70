#include "compare/baseline.hpp"
#include "compare/scene_hash.hpp"
#include "helpers/check.hpp"
#include "helpers/random_frames.hpp"
#include "helpers/reading.hpp"
#include "report/exports.hpp"

using namespace colisa;
using namespace colisa::test;

class BaselineTest : public QObject {
    Q_OBJECT

    Progress m_progress;

    /// Against a baseline of 1 ms, on a machine whose yardstick took 1 ms.
    static Comparison judged(double ms, Calibration calibration,
                             double maxSlowdown = defaultMaxSlowdown) {
        const Baseline baseline{.file = "old.json",
                                .sceneHash = "same",
                                .entries = {{"mine", {}, {1, 1, 1}, Calibration{1, 1}}}};
        Comparison comparison{
            .rows = {{.name = "mine", .ms = {ms, ms, ms}, .calibration = calibration}}};
        applyBaseline(baseline, maxSlowdown, comparison);
        return comparison;
    }

private Q_SLOTS:
    void aSureSlowdownFailsInJunitToo() {
        const Comparison slower = judged(1.5, {1, 1.05});
        QCOMPARE(slower.rows[0].change.value().ratio, 1.5);
        QVERIFY(!slower.allPass());
        VERIFY_CONTAINS(junitReport("suite", testCasesOf(slower)), R"(<failure type="slower")");
        QVERIFY(judged(1.5, {1, 1.05}, 60).allPass());
    }

    void aSlowerMachineIsNoSlowdown() {
        const Comparison drifted = judged(2, {2, 1.05});
        QCOMPARE(drifted.rows[0].change.value().ratio, 1);
        QVERIFY(drifted.allPass());
    }

    void aDoubtfulSlowdownPassesWithAWarning() {
        const Comparison noisy = judged(1.3, {1, 1.2});
        QVERIFY(noisy.allPass());
        VERIFY_CONTAINS(noisy.rows[0].caveats.at(0).english().c_str(), "vary too much");
    }

    void theHashFollowsTheShapesOfEveryFrameAndNotTheFile() {
        std::vector<FrameShapes> frames = randomFrames(8, 10, 6, 0.5);
        const Scene scene = recordingOf(frames);
        const std::string hash = sceneHash(scene, m_progress);
        QCOMPARE(sceneHash(readBytes(written(scene, "csv"), "a.csv").scene, m_progress), hash);
        QCOMPARE(sceneHash(readBytes(written(scene, "colisa"), "b.colisa").scene, m_progress),
                 hash);
        frames.back().begin()->second.geometry = Circle{{0, 0}, 77};
        QVERIFY(sceneHash(recordingOf(frames), m_progress) != hash);
    }

    /// Users' baselines hold these.
    void theHashNeverChanges() {
        const auto hashOf = [this](const char* table) {
            return sceneHash(readBytes(table, "a.csv").scene, m_progress);
        };
        QCOMPARE(hashOf("x,y,radius\n0,0,1\n"), "13b7200524e746e268a5b7c6ef19685c6331ddd2");
        QCOMPARE(hashOf("frame,x,y,radius\n0,0,0,1\n1,2,0,1\n"),
                 "8d0b8027250db0bb9c4698db99f65f3b80a794d2");
    }
};

COLISA_TEST(BaselineTest)
#include "baseline_test.moc"
