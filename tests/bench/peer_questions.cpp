// Rays, casts, distances and contacts, beside the peers. The probes are those that `compare` makes.
#include "bench/peer_table.hpp"
#include "questions/hits/paths.hpp"
#include "questions/probe_maker.hpp"
#include "runner/host/worker.hpp"

#include <cstdio>

namespace colisa::bench {
namespace {

constexpr std::size_t probeCount = 200'000;

/// For each probe, a number by which to tell whether two chains agree. NaN if it went unanswered.
std::vector<double> gistOf(const call::Hits& hits, std::size_t probes) {
    std::vector<double> gist(probes, 1);
    for (const call::ProbeHit& hit : hits.found) {
        gist[hit.probe] =
            hit.answer.hasValue() && !std::isnan(gist[hit.probe]) ? hit.answer.value.t : NAN;
    }
    return gist;
}

template <class Value>
std::vector<double> gistOf(const std::vector<Answer<Value>>& answers, std::size_t /*probes*/) {
    return mapped(answers, [](const Answer<Value>& answer) -> double {
        if constexpr (std::is_same_v<Value, Distance>) {
            return answer.hasValue() ? answer.value.distance : NAN;
        } else {
            return answer.outcome == COLISA_UNANSWERED ? NAN : answer.value.depth;
        }
    });
}

/// One scene, and the probes of one question. Our own chain is always the first runner.
class QuestionRace {
public:
    QuestionRace(test::DetectorSet& detectors, const Scene& scene, const Question& question)
        : m_detectors(detectors), m_frame(scene) {
        ProbeMaker maker(m_frame, 1);
        m_spacing = maker.spacing();
        m_count = m_frame.setProbes(question.makeProbes(maker, probeCount));
    }

    template <class Path>
    void addWalker(const std::string& chain, bool oneAtATime = false) {
        if (isBuilt(m_detectors, chain)) {
            const Answerers links = answerersFor<Path>(Conventions(m_detectors.chain(chain)));
            using Asked = call::FindHits<Path>;
            add(chain,
                Asked{pathsIn<Path>(m_frame), links.index, links.test, Asked::First, oneAtATime});
        }
    }

    template <class Value>
    void addMeasurer(const std::string& chain) {
        if (isBuilt(m_detectors, chain)) {
            add(chain, call::MeasurePairs<Value>{m_frame.probedPairs(), 0});
        }
    }

    /// Engines have floats and margins, and give depths only at their own points. So a peer stays
    /// in if it answers 99 probes in 100, and four in five of its answers are near ours.
    template <class Asked>
    void run() {
        const double near =
            std::is_same_v<typename Asked::Answers, call::Hits> ? 0.01 : 0.02 * m_spacing;
        std::vector<double> ours;
        race(m_detectors, m_frame.scene(), m_runners, [&](const Runner& runner, Worker& worker) {
            const std::vector<double> gist = gistOf(worker.fetch<Asked>(), m_count);
            ours = ours.empty() ? gist : ours;
            std::size_t unanswered = 0;
            std::size_t differing = 0;
            for (std::size_t probe = 0; probe < m_count; ++probe) {
                unanswered += std::isnan(gist[probe]) ? 1 : 0;
                differing += std::abs(gist[probe] - ours[probe]) > near ? 1 : 0;
            }
            const bool stays = 100 * unanswered <= m_count && 5 * differing <= m_count;
            if (!stays) {
                std::fprintf(stderr,
                             "%s is left out: of %zu probes, %zu go unanswered and %zu differ.\n",
                             runner.chain.c_str(), m_count, unanswered, differing);
            }
            return stays;
        });
    }

    /// In ns a probe.
    double timeOf(std::size_t runner) const { return perProbe(m_runners[runner]); }
    double timeOf(const char* peer) const { return perProbe(fastest(m_runners, peer)); }

    double leastOf(const std::vector<const char*>& peers) const {
        double least = 0;
        for (const char* peer : peers) {
            least = least == 0 || (timeOf(peer) > 0 && timeOf(peer) < least) ? timeOf(peer) : least;
        }
        return least;
    }

    /// Each peer's time, and ours.
    QStringList cells(const std::vector<const char*>& peers) const {
        QStringList all;
        for (const char* peer : peers) {
            all << cell(timeOf(peer));
        }
        return all << cell(timeOf(std::size_t{0}));
    }

private:
    void add(const std::string& chain, Call call) {
        m_runners.push_back(
            {chain, 1, !chain.starts_with("bvh") && chain != "exact", std::move(call)});
    }

    double perProbe(const Runner& runner) const {
        return runner.ms.median * 1e6 / static_cast<double>(m_count);
    }

    test::DetectorSet& m_detectors;
    Frame m_frame;
    double m_spacing = 0;
    std::size_t m_count = 0;
    std::vector<Runner> m_runners;
};

const std::vector<const char*> flatIndexes{"boost-rtree", "chipmunk", "box2d", "box2d3"};
const std::vector<const char*> measurers{"boost-distance", "chipmunk-narrow", "box2d3-narrow"};

QStringList headWith(const std::vector<const char*>& peers, const QStringList& rest) {
    QStringList head{"scene"};
    for (const char* peer : peers) {
        head << QString("`%1`").arg(peer);
    }
    return head + rest;
}

/// Each index feeds `exact`, and each engine also feeds its own tests.
template <class Path>
void addWalkers(QuestionRace& race) {
    race.addWalker<Path>("bvh+exact");
    race.addWalker<Path>("bvh+exact", true);
    for (const char* chain : {"box2d3+exact", "box2d3+box2d3-narrow", "box2d+exact",
                              "chipmunk+exact", "chipmunk:cell=1+exact", "chipmunk:cell=2.5+exact",
                              "chipmunk+chipmunk-narrow", "boost-rtree+exact"}) {
        race.addWalker<Path>(chain);
    }
}

QStringList rayCells(test::DetectorSet& detectors, const Scene& scene) {
    QuestionRace race(detectors, scene, raysQuestion());
    addWalkers<Ray>(race);
    race.addWalker<Ray>("embree:height=1+exact");
    race.addWalker<Ray>("embree+exact");
    race.run<call::FindHits<Ray>>();
    QStringList cells = race.cells(flatIndexes);
    cells.insert(cells.size() - 1, cell(race.timeOf("embree")));
    for (const std::size_t ours : {0, 1}) {
        cells << ratio(race.leastOf(flatIndexes), race.timeOf(ours))
              << ratio(race.timeOf("embree"), race.timeOf(ours));
    }
    return cells;
}

QStringList castCells(test::DetectorSet& detectors, const Scene& scene) {
    QuestionRace race(detectors, scene, castsQuestion());
    addWalkers<Cast>(race);
    race.run<call::FindHits<Cast>>();
    QStringList cells = race.cells(flatIndexes);
    for (const std::size_t ours : {0, 1}) {
        cells << ratio(race.leastOf(flatIndexes), race.timeOf(ours));
    }
    return cells;
}

template <class Value>
QStringList measureCells(test::DetectorSet& detectors, const Scene& scene) {
    QuestionRace race(detectors, scene,
                      std::is_same_v<Value, Distance> ? distancesQuestion() : contactsQuestion());
    for (const char* chain :
         {"exact", "box2d3-narrow:own-depth=1", "chipmunk-narrow:own-depth=1", "boost-distance"}) {
        race.addMeasurer<Value>(chain);
    }
    race.run<call::MeasurePairs<Value>>();
    return race.cells(measurers) << ratio(race.leastOf(measurers), race.timeOf(std::size_t{0}));
}

} // namespace

void printQuestionTables(test::DetectorSet& detectors, const QStringList& words) {
    using Size = std::pair<const char*, std::size_t>;
    const auto print = [&](const char* name, const QStringList& head, const auto& cells,
                           std::initializer_list<Size> more = {}) {
        PeerTable table(name, head, words);
        std::vector<Size> scenes{{"level", 100'000}, {"uniform", 100'000}, {"convex", 100'000}};
        scenes.insert(scenes.end(), more);
        for (const Size& scene : scenes) {
            table.addRow(QString("%1 %2").arg(scene.first).arg(scene.second),
                         [&] { return cells(detectors, workload(scene.first, scene.second)); });
        }
    };
    print("rays",
          headWith(flatIndexes, {"`embree`", "`bvh`", "over 2D", "over Embree",
                                 "one at a time, over 2D", "over Embree"}),
          rayCells, {{"bullets", 100'000}, {"mixed", 100'000}, {"uniform", 2000}});
    print("casts", headWith(flatIndexes, {"`bvh`", "ratio", "one at a time"}), castCells);
    print("distances", headWith(measurers, {"`exact`", "ratio"}), measureCells<Distance>);
    print("contacts", headWith(measurers, {"`exact`", "ratio"}), measureCells<Manifold>);
}

} // namespace colisa::bench
