// Rays and casts through a chain. Its index names the shapes along each probe, its test answers for
// each of those, and the nearest hit so far tells the index how much farther to look.
#include "runner/worker/answers.hpp"
#include "runner/worker/hit_tester.hpp"
#include "runner/worker/own_index.hpp"
#include "runner/worker/plugin_canvas.hpp"

namespace colisa {
namespace {

template <class Probe>
class HitSearch {
public:
    HitSearch(const call::FindHits<Probe>& asked, Pipeline& chain, const colisa_scene& scene)
        : m_asked(asked), m_chain(chain), m_scene(scene), m_index(prepared(asked.index)),
          m_test(asked.test == asked.index ? m_index : prepared(asked.test)),
          m_tester(asked.probes, scene, m_test, asked.test == call::colisaItself),
          m_hasHit(asked.probes.size()) {
        chain.setUp([&] { m_firsts.resize(asked.probes.size()); }); // a game keeps such an array
        if (asked.wanted == asked.FirstWithSteps) {
            m_canvas.emplace(request::Draw::everything());
        }
    }

    call::Hits run() {
        const bool walks = m_index && m_index->offers(Extension<Probe>::walkName);
        if (walks) {
            walkWithTheIndex();
        } else if (m_index && !m_index->shown().isWhole()) {
            m_chain.setUp([&] { m_ownIndex.emplace(m_scene); });
        }
        const bool hasSeenAll = walks && m_index->shown().isWhole();
        for (std::uint32_t probe = 0; probe < m_asked.probes.size() && !hasSeenAll; ++probe) {
            if (!m_index || walks) {
                walkWhatItCannotSee(probe);
            } else {
                const MovingBox path(Shapes(m_scene), m_asked.probes[probe]);
                for (const std::uint32_t shape :
                     shapesIn(merged(path.at(0), path.at(1)), *m_index, m_ownIndex)) {
                    visit(probe, shape, nullptr);
                }
            }
        }
        testWaiting();
        return sortedHits();
    }

private:
    using Candidate = typename HitTester<Probe>::Candidate;

    const Instance* prepared(call::LinkNumber number) {
        if (number < 0) {
            return nullptr;
        }
        Instance& link = m_chain.links()[static_cast<std::size_t>(number)];
        m_chain.prepare(link, m_scene);
        return &link;
    }

    void walkWithTheIndex() {
        std::vector<Probe> accepted;
        const bool isWhole = m_index->shown().isWhole();
        for (std::uint32_t probe = 0; probe < m_asked.probes.size() && !isWhole; ++probe) {
            if (const std::optional<Probe> given =
                    shownProbe(m_index->shown(), m_asked.probes[probe])) {
                accepted.push_back(*given);
                m_walked.push_back(probe);
            }
        }
        const std::span<const Probe> shown = isWhole ? m_asked.probes : accepted;
        m_callSize = m_asked.oneAtATime ? 1 : static_cast<std::uint32_t>(shown.size());
        using Table = typename Extension<Probe>::WalkTable;
        const colisa_visitor visitor{sizeof(colisa_visitor), this, visitFromTheIndex,
                                     m_canvas ? m_canvas->table() : nullptr};
        const Table& walks = *m_index->template tableOf<Table>(Extension<Probe>::walkName);
        for (; m_callStart < shown.size(); m_callStart += m_callSize) {
            m_index->call(walks, [&](const Table& table, void* self) {
                const int status = table.walk(self, &m_index->shown().view(), &shown[m_callStart],
                                              m_callSize, &visitor);
                if (m_failure) {
                    std::rethrow_exception(m_failure);
                }
                return status;
            });
        }
    }

    /// An exception may not pass through the plugin's code, so it is kept, and thrown afterwards.
    static double visitFromTheIndex(void* context, std::uint32_t walked, std::uint32_t shown,
                                    const Hit* hit) {
        auto& self = *static_cast<HitSearch*>(context);
        try {
            if (!self.m_failure) {
                const std::uint32_t probe = self.probeNumbered(walked);
                self.visit(probe, self.m_index->shown().wholeIndex(shown), hit);
                return self.limitOf(probe);
            }
        } catch (...) {
            self.m_failure = std::current_exception();
        }
        return -1;
    }

    /// Turns a probe's place in the current call to the index into its place among all the probes.
    /// For a place that the call does not have, it returns a number that is no probe's.
    std::uint32_t probeNumbered(std::uint32_t walked) const {
        if (walked >= m_callSize) {
            return UINT32_MAX;
        }
        return m_walked.empty() ? m_callStart + walked : m_walked[m_callStart + walked];
    }

    /// The probe's nearest hit so far, or null. An index may take the probes in any order, which
    /// makes reading m_firsts a cache miss. So the newest hit and a bit for each probe are looked
    /// at first.
    const call::ProbeHit* firstOf(std::uint32_t probe) const {
        if (m_newestFirst.probe == probe) {
            return &m_newestFirst;
        }
        return m_hasHit[probe] ? &m_firsts[probe] : nullptr;
    }

    double limitOf(std::uint32_t probe) const {
        const call::ProbeHit* const first = firstOf(probe);
        return first ? std::clamp(orderOf(*first), 0.0, 1.0) : 1;
    }

    /// Visits the shapes along the probe that the chain's index did not walk, because it is not
    /// shown them or does not accept the probe. With no index, that is all the shapes along the
    /// probe.
    void walkWhatItCannotSee(std::uint32_t probe) {
        const bool wasWalked = m_index && std::ranges::binary_search(m_walked, probe);
        if (wasWalked && m_index->shown().view().count == m_scene.count) {
            return;
        }
        if (!m_ownIndex) {
            m_chain.setUp([&] { m_ownIndex.emplace(m_scene); });
        }
        double limit = limitOf(probe);
        m_ownIndex->forEachAlong(MovingBox(Shapes(m_scene), m_asked.probes[probe]), limit,
                                 [&](std::uint32_t shape) {
                                     if (!wasWalked || !m_index->shown().shownIndex(shape)) {
                                         visit(probe, shape, nullptr);
                                         limit = limitOf(probe);
                                     }
                                 });
    }

    void visit(std::uint32_t probe, std::uint32_t shape, const Hit* hit) {
        if (probe >= m_asked.probes.size() || shape >= m_scene.count) {
            throw Error(Message::tr("its index names a probe or a shape that does not exist"));
        }
        if constexpr (std::is_same_v<Probe, Cast>) {
            if (!mayHit(m_scene, m_asked.probes[probe].shape, shape)) {
                return;
            }
        }
        if (hit && m_asked.test <= m_asked.index) {
            take({probe, shape, *hit});
            return;
        }
        // A quick test is asked at once, since its hit saves the rest of the walk. A script's costs
        // a trip to its process, and with no index there is little to save.
        if (!m_test || (m_index && !m_test->isScript()) || m_canvas) {
            const call::ProbeHit tested{probe, shape, m_tester.test(Candidate{probe, shape})};
            if (tested.answer.outcome != COLISA_NOTHING || m_canvas) {
                take(tested);
            }
            return;
        }
        m_waiting.push_back({probe, shape});
        if (m_waiting.size() == questionsInABatch) {
            testWaiting();
        }
    }

    void testWaiting() {
        const std::span<const Answer<Hit>> answers = m_tester.test(m_waiting);
        for (std::size_t index = 0; index < answers.size(); ++index) {
            take({m_waiting[index].probe, m_waiting[index].shape, answers[index]});
        }
        m_waiting.clear();
    }

    void take(const call::ProbeHit& hit) {
        const call::ProbeHit* const first = firstOf(hit.probe);
        const auto isNearest = [&] { return !first || comesBefore(hit, *first); };
        if (m_canvas) {
            narrate(hit, isNearest());
        }
        if (hit.answer.outcome == COLISA_NOTHING) {
            return;
        }
        if (!hit.answer.hasValue() || m_asked.wanted == m_asked.All) {
            if (m_others.size() == mostPairs / 8) {
                throw PairLimitReached{};
            }
            m_others.push_back(hit);
        } else if (isNearest()) {
            m_newestFirst = hit;
            m_firsts[hit.probe] = hit;
            m_hasHit[hit.probe] = true;
        }
    }

    /// What hits are sorted by. A t outside 0 to 1 comes first, so that a valid hit never hides
    /// that mistake from the judge.
    static double orderOf(const call::ProbeHit& hit) {
        const double t = hit.answer.value.t;
        return t >= 0 && t <= 1.001 ? t : -1;
    }

    bool comesBefore(const call::ProbeHit& a, const call::ProbeHit& b) const {
        const std::pair one(a.probe, orderOf(a));
        const std::pair other(b.probe, orderOf(b));
        return one == other ? m_scene.ids[a.shape] < m_scene.ids[b.shape] : one < other;
    }

    void narrate(const call::ProbeHit& hit, bool isNearest) {
        const Drawing drawing(*m_canvas->table());
        const auto id = static_cast<double>(m_scene.ids[hit.shape]);
        if (!hit.answer.hasValue()) {
            drawing.step(hit.answer.outcome == COLISA_NOTHING
                             ? Drawing::tr("Shape %1 is tested, and missed.")
                             : Drawing::tr("Shape %1 is next, but no link answers for it."),
                         {id});
        } else {
            drawing.step(isNearest ? Drawing::tr("Shape %1 is tested, and hit at t = %2. From now "
                                                 "on, nothing beyond that need be looked at.")
                                   : Drawing::tr("Shape %1 is tested, and hit at t = %2. Another "
                                                 "was hit no later."),
                         {id, hit.answer.value.t});
        }
        drawing.add(bounds(Shapes(m_scene)[hit.shape]),
                    hit.answer.hasValue() ? COLISA_JOINING : COLISA_SECOND);
        if (hit.answer.hasValue()) {
            const MovingBox path(Shapes(m_scene), m_asked.probes[hit.probe]);
            drawing.line(centerOf(path.at(0)), centerOf(path.at(hit.answer.value.t)),
                         COLISA_JOINING);
        }
    }

    call::Hits sortedHits() {
        call::Hits hits{std::move(m_firsts)};
        std::erase_if(hits.found, [](const call::ProbeHit& hit) { return !hit.answer.hasValue(); });
        if (!m_others.empty()) {
            hits.found.insert(hits.found.end(), m_others.begin(), m_others.end());
            std::ranges::sort(hits.found, std::bind_front(&HitSearch::comesBefore, this));
            const auto repeats = std::ranges::unique(hits.found, {}, [](const call::ProbeHit& hit) {
                return std::pair(hit.probe, hit.shape);
            });
            hits.found.erase(repeats.begin(), repeats.end());
        }
        if (m_canvas) {
            hits.steps = std::move(m_canvas->steps());
        }
        return hits;
    }

    const call::FindHits<Probe>& m_asked;
    Pipeline& m_chain;
    const colisa_scene& m_scene;
    const Instance* m_index; ///< Either is null if no link does that job.
    const Instance* m_test;
    HitTester<Probe> m_tester;
    std::optional<OwnIndex> m_ownIndex;
    std::optional<PluginCanvas> m_canvas;
    std::vector<std::uint32_t> m_walked; ///< The probes that the index accepts, if it refuses any.
    std::uint32_t m_callStart = 0;       ///< Those of them that it is walking now.
    std::uint32_t m_callSize = 0;
    std::vector<Candidate> m_waiting;
    std::vector<call::ProbeHit> m_firsts; ///< By probe, as is m_hasHit.
    std::vector<bool> m_hasHit;
    call::ProbeHit m_newestFirst{UINT32_MAX, 0, {}};
    std::vector<call::ProbeHit> m_others;
    std::exception_ptr m_failure;
};

} // namespace

template <class Probe>
call::Hits answer(const call::FindHits<Probe>& asked, Pipeline& chain, const colisa_scene& scene) {
    return HitSearch<Probe>(asked, chain, scene).run();
}

template call::Hits answer(const call::FindHits<Ray>&, Pipeline&, const colisa_scene&);
template call::Hits answer(const call::FindHits<Cast>&, Pipeline&, const colisa_scene&);

} // namespace colisa
