#pragma once

#include "geometry/quick_hits.hpp"
#include "runner/protocol/acceptance.hpp"
#include "runner/worker/batch.hpp"
#include "runner/worker/instance.hpp"

namespace colisa {

/// A ray or a cast as a link is given it, with shown indices. None if the link does not accept it.
inline std::optional<Ray> shownProbe(const ShownScene& shown, const Ray& ray) {
    return accepts(shown.conventions(), ray) ? std::optional(ray) : std::nullopt;
}
inline std::optional<Cast> shownProbe(const ShownScene& shown, const Cast& cast) {
    const std::optional<std::uint32_t> mover = shown.shownIndex(cast.shape);
    return mover && accepts(shown.conventions(), cast) ? std::optional(Cast{cast.move, *mover, 0})
                                                       : std::nullopt;
}

/// Answers for a probe and one shape at a time: by a link's test, or by colisa's own geometry.
template <class Probe>
class HitTester {
public:
    struct Candidate {
        std::uint32_t probe, shape;
    };

    /// If `link` is null, colisa's own geometry answers if `isOurs`, and otherwise everything goes
    /// unanswered.
    HitTester(std::span<const Probe> probes, const colisa_scene& scene, const Instance* link,
              bool isOurs)
        : m_probes(probes), m_shapes(scene), m_link(link),
          m_table(link ? link->tableOf<Table>(Extension<Probe>::name) : nullptr), m_isOurs(isOurs) {
    }

    /// Tests one candidate. It avoids the work of a batch where it can, so that the measured time
    /// is the detector's and not colisa's.
    Answer<Hit> test(Candidate candidate) {
        const Probe& probe = m_probes[candidate.probe];
        if (!m_link && m_isOurs) {
            return ownHit(probe, candidate.shape);
        }
        if (!m_table || !m_link->shown().isWhole()) {
            return test({&candidate, 1}).front();
        }
        Hit hit{};
        std::uint8_t outcome = COLISA_UNANSWERED;
        m_link->call(*m_table, [&](const Table& table, void* self) {
            return table.test(self, &m_link->shown().view(), &probe, &candidate.shape, 1, &hit,
                              &outcome);
        });
        return outcome >= COLISA_ANSWERED ? Answer<Hit>(hit, outcome) : Answer<Hit>({}, outcome);
    }

    std::span<const Answer<Hit>> test(std::span<const Candidate> candidates) {
        m_answers.assign(candidates.size(), {});
        if (m_table) {
            askLink(candidates);
        } else if (!m_link && m_isOurs) {
            for (std::size_t index = 0; index < candidates.size(); ++index) {
                m_answers[index] =
                    ownHit(m_probes[candidates[index].probe], candidates[index].shape);
            }
        }
        return m_answers;
    }

private:
    using Table = typename Extension<Probe>::Table;

    void askLink(std::span<const Candidate> candidates) {
        m_batch.clear();
        m_asked.clear();
        m_targets.clear();
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            add(index, m_probes[candidates[index].probe], candidates[index].shape);
        }
        m_batch.answerInto(m_answers, [&](std::uint32_t count, Hit* hits, std::uint8_t* outcomes) {
            m_link->call(*m_table, [&](const Table& table, void* self) {
                return table.test(self, &m_link->shown().view(), m_asked.data(), m_targets.data(),
                                  count, hits, outcomes);
            });
        });
    }

    void add(std::size_t place, const Ray& ray, std::uint32_t shape) {
        const std::optional<std::uint32_t> target = m_link->shown().shownIndex(shape);
        if (target && shownProbe(m_link->shown(), ray)) {
            m_asked.push_back(ray);
            m_targets.push_back(*target);
            m_batch.add(place, false);
        }
    }

    /// If the link's pairing has the two kinds in the other order, it is asked about the still
    /// shape moving the opposite way, which gives the same t.
    void add(std::size_t place, const Cast& cast, std::uint32_t shape) {
        const ShownScene& shown = m_link->shown();
        const std::optional<colisa_pair> pair = shown.asked({cast.shape, shape});
        if (pair && shownProbe(shown, cast)) {
            const bool isSwapped = shown.wholeIndex(pair->a) != cast.shape;
            m_asked.push_back({isSwapped ? Vec2{0, 0} - cast.move : cast.move, pair->a, 0});
            m_targets.push_back(pair->b);
            m_batch.add(place, isSwapped);
        }
    }

    Answer<Hit> ownHit(const Ray& ray, std::uint32_t shape) {
        return rayHit(m_shapes, shape, ray, m_outlines);
    }

    Answer<Hit> ownHit(const Cast& cast, std::uint32_t shape) {
        return castHit(m_shapes, cast.shape, shape, cast.move, m_outlines);
    }

    std::span<const Probe> m_probes;
    Shapes m_shapes;
    const Instance* m_link;
    const Table* m_table;
    bool m_isOurs;
    OutlineCache m_outlines;
    Batch<Hit> m_batch;
    std::vector<Probe> m_asked;
    std::vector<std::uint32_t> m_targets;
    std::vector<Answer<Hit>> m_answers;
};

} // namespace colisa
