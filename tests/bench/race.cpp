#include "bench/race.hpp"

#include "runner/host/worker.hpp"
#include "scene/flat_scene.hpp"
#include "scene/motion.hpp"
#include "scene/timeline.hpp"

namespace colisa::bench {
namespace {

constexpr double patience = 600; // seconds
constexpr double farBehind = 4;  // times the fastest peer

struct Lane {
    Runner* runner;
    std::unique_ptr<Worker> worker;
    std::vector<double> samples{};
};

class Track {
public:
    Track(test::DetectorSet& detectors, const Scene& scene) : m_detectors(detectors) {
        m_shared.publish(FlatScene(scene).view());
    }

    /// The warm-up, for which a peer may take `slack` times as long as the fastest so far.
    void start(std::vector<Runner>& runners, double slack) {
        double fastest = patience * 1000;
        for (Runner& runner : runners) {
            auto worker = std::make_unique<Worker>(m_shared, patience, m_progress);
            worker->setChain(m_detectors.chain(runner.chain).links, runner.threads);
            worker->loadScene();
            worker->setTimeout(runner.isPeer ? std::min(0.3 + slack * fastest / 1000, patience)
                                             : patience);
            try {
                const RunReport report = worker->run();
                fastest = runner.isPeer ? std::min(fastest, report.ms) : fastest;
                runner.bytes = report.bytes;
                runner.digests = {report.digest};
                worker->setTimeout(patience);
                m_lanes.push_back({&runner, std::move(worker)});
            } catch (const WorkerFault& fault) {
                if (fault.kind() == WorkerFault::Crashed && !runner.isPeer) {
                    throw;
                }
            }
        }
    }

    void load(const colisa_scene& scene, const request::LoadScene& load) {
        m_shared.publish(scene);
        for (const Lane& lane : m_lanes) {
            lane.worker->loadScene(load);
        }
    }

    /// A sample is the median of the runs that fit in `ms`, or one run.
    void takeTurns(double ms, bool mayDrop = true) {
        double fastest = patience * 1000;
        for (Lane& lane : m_lanes) {
            const RunReport report = lane.worker->run(call::FindPairs{}, ms);
            lane.samples.push_back(report.ms);
            lane.runner->ms = summarise(lane.samples);
            lane.runner->digests.push_back(report.digest);
            fastest = lane.runner->isPeer ? std::min(fastest, lane.runner->ms.median) : fastest;
        }
        std::erase_if(m_lanes, [&](const Lane& lane) {
            return mayDrop && lane.runner->isPeer && lane.samples.size() >= 2 &&
                   *std::min_element(lane.samples.begin(), lane.samples.end()) > 2 * fastest;
        });
    }

private:
    test::DetectorSet& m_detectors;
    Progress m_progress;
    SharedScene m_shared;
    std::vector<Lane> m_lanes;
};

} // namespace

void race(test::DetectorSet& detectors, const Scene& scene, std::vector<Runner>& runners) {
    Track track(detectors, scene);
    track.start(runners, farBehind);
    for (int turn = 0; turn < 5; ++turn) {
        track.takeTurns(40);
    }
}

void raceFrames(test::DetectorSet& detectors, const Scene& scene, std::vector<Runner>& runners) {
    request::LoadScene next{true};
    scene.forEach([&](Slot slot, const Shape& shape) {
        if (moves(shape)) {
            next.changes.moved.push_back(toInteger(slot));
        }
    });
    Track track(detectors, scene);
    track.start(runners, 100 * farBehind); // a slow first build may pay for itself
    for (int frame = 1; frame <= 21; ++frame) {
        track.load(FlatScene(sceneAt(scene, frame / framesPerSecond)).view(), next);
        track.takeTurns(0, false); // an index that updates starts slowly
    }
}

} // namespace colisa::bench
