#pragma once

#include "geometry/outline_cache.hpp"
#include "tuned/kernels.hpp"

namespace colisa::tuned {

/// Exact answers about the shapes themselves, for the `exact` detector and a colisa_world. Each
/// question goes first to a quick test, and to the plain geometry only if that is in doubt.
class NarrowPhase {
public:
    /// Clear it when any shape's points change or move.
    OutlineCache& outlines() { return m_outlines; }

    /// Moves the pairs that meet to the front, and returns how many there are.
    std::size_t keepAll(const Shapes& shapes, std::span<Pair> pairs);

    Answer<Hit> ray(const Shapes& shapes, std::uint32_t shape, const Ray& ray);
    Answer<Hit> cast(const Shapes& shapes, std::uint32_t a, std::uint32_t b, Vec2 move);

    void measureAll(const Shapes& shapes, std::span<const Pair> pairs, Distance* distances,
                    std::uint8_t* outcomes);
    void measureAll(const Shapes& shapes, std::span<const Pair> pairs, Manifold* contacts,
                    std::uint8_t* outcomes);

private:
    template <class Value, class Measure>
    void measureTheRest(const Shapes& shapes, std::span<const Pair> pairs, Value* values,
                        std::uint8_t* outcomes, const Measure& measure);

    OutlineCache m_outlines;
    std::vector<Outcome> m_outcomes;
};

} // namespace colisa::tuned
