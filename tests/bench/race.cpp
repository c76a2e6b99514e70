#include "bench/race.hpp"

#include "runner/host/chain_text.hpp"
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
    void start(std::vector<Runner>& runners, double slack, const Scrutiny& admits = {}) {
        double fastest = patience * 1000;
        for (Runner& runner : runners) {
            auto worker = std::make_unique<Worker>(m_shared, patience, m_progress);
            worker->setChain(m_detectors.chain(runner.chain).links, runner.threads);
            worker->loadScene();
            // Other calls leave building out of their time, but not out of the timeout.
            const bool mayBeStopped =
                runner.isPeer && std::holds_alternative<call::FindPairs>(runner.call);
            worker->setTimeout(mayBeStopped ? std::min(0.3 + slack * fastest / 1000, patience)
                                            : patience);
            try {
                const RunReport report = worker->run(runner.call);
                if (admits && !admits(runner, *worker)) {
                    continue;
                }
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
            const RunReport report = lane.worker->run(lane.runner->call, ms);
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

void race(test::DetectorSet& detectors, const Scene& scene, std::vector<Runner>& runners,
          const Scrutiny& admits) {
    Track track(detectors, scene);
    track.start(runners, farBehind, admits);
    for (int turn = 0; turn < 5; ++turn) {
        track.takeTurns(40);
    }
}

void raceFrames(test::DetectorSet& detectors, const Scene& scene, int frames,
                std::vector<Runner>& runners) {
    request::LoadScene next{true};
    scene.forEach([&](Slot slot, const Shape& shape) {
        if (moves(shape)) {
            next.changes.moved.push_back(toInteger(slot));
        }
    });
    Track track(detectors, scene);
    track.start(runners, 100 * farBehind); // a slow first build may pay for itself
    for (int frame = 1; frame <= frames; ++frame) {
        track.load(FlatScene(sceneAt(scene, frame / framesPerSecond)).view(), next);
        track.takeTurns(0, false); // an index that updates starts slowly
    }
}

bool isBuilt(const test::DetectorSet& detectors, const std::string& chain) {
    return std::ranges::all_of(parseChain(chain), [&](const LinkText& link) {
        return detectors.catalogue().find(link.name) != nullptr;
    });
}

Runner fastest(const std::vector<Runner>& runners, const char* start, const char* end) {
    Runner best;
    for (const Runner& runner : runners) {
        const bool isNamed = *start == '\0' || parseChain(runner.chain).front().name == start;
        if (runner.isPeer && isNamed && runner.chain.ends_with(end) && runner.ms.median > 0 &&
            (best.ms.median == 0 || runner.ms.median < best.ms.median)) {
            best = runner;
        }
    }
    return best;
}

} // namespace colisa::bench
