#include "tuned/narrow_phase.hpp"

#include "geometry/contact.hpp"
#include "geometry/distance.hpp"
#include "geometry/quick_hits.hpp"

namespace colisa::tuned {

std::size_t NarrowPhase::keepAll(const Shapes& shapes, std::span<Pair> pairs) {
    m_outcomes.resize(std::max(m_outcomes.size(), pairs.size() + spare));
    Outcome* const outcomes = m_outcomes.data();
    kernels().classify(shapes.flat(), pairs.data(), pairs.size(), outcomes);
    std::size_t kept = 0;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const Pair pair = pairs[index];
        std::size_t meets = outcomes[index];
        if (outcomes[index] >= Unsure) [[unlikely]] {
            meets = m_outlines.overlap(pair.a, shapes[pair.a], pair.b, shapes[pair.b]) ? 1 : 0;
        }
        pairs[kept] = pair; // stored either way, to avoid a branch that is hard to predict
        kept += meets;
    }
    return kept;
}

Answer<Hit> NarrowPhase::ray(const Shapes& shapes, std::uint32_t shape, const Ray& ray) {
    return rayHit(shapes, shape, ray, m_outlines);
}

Answer<Hit> NarrowPhase::cast(const Shapes& shapes, std::uint32_t a, std::uint32_t b, Vec2 move) {
    return castHit(shapes, a, b, move, m_outlines);
}

template <class Value, class Measure>
void NarrowPhase::measureTheRest(const Shapes& shapes, std::span<const Pair> pairs, Value* values,
                                 std::uint8_t* outcomes, const Measure& measure) {
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        if (outcomes[index] == COLISA_UNANSWERED) {
            const auto [a, b] = pairs[index];
            const Answer<Value> answer = m_outlines.with(a, shapes[a], b, shapes[b], measure);
            values[index] = answer.value;
            outcomes[index] = static_cast<std::uint8_t>(answer.outcome);
        }
    }
}

void NarrowPhase::measureAll(const Shapes& shapes, std::span<const Pair> pairs, Distance* distances,
                             std::uint8_t* outcomes) {
    kernels().distances(shapes.flat(), pairs, distances, outcomes);
    measureTheRest(shapes, pairs, distances, outcomes, distanceBetween);
}

void NarrowPhase::measureAll(const Shapes& shapes, std::span<const Pair> pairs, Manifold* contacts,
                             std::uint8_t* outcomes) {
    kernels().contacts(shapes.flat(), pairs, contacts, outcomes);
    measureTheRest(shapes, pairs, contacts, outcomes, manifoldBetween);
}

} // namespace colisa::tuned
