#pragma once

#include "runner/host/chain.hpp"
#include "scene/random.hpp"
#include "scene/shape.hpp"

namespace colisa {

/// Seeded shapes, a few units across, with most of them of the kinds that a chain is exact on.
class ShapeMaker {
public:
    using Pair = std::vector<Geometry>;

    ShapeMaker(const Chain& chain, std::uint64_t seed);

    Random& random() { return m_random; }
    const Chain& chain() const { return m_chain; }
    bool isSingle() const { return m_chain.precision() == COLISA_SINGLE; }

    std::pair<std::uint32_t, std::uint32_t> kinds();
    std::uint32_t kind() { return kinds().first; }

    /// Round the origin, reaching `half` each way before it is turned by `angle`.
    Geometry shape(std::uint32_t kind, Vec2 half, double angle);
    Geometry shape(std::uint32_t kind);

    /// A point, a segment, or whatever else that kind can shrink to.
    Geometry degenerate(std::uint32_t kind);

    /// Every number is a small whole one.
    Geometry onLattice(std::uint32_t kind);

    /// Placed so that they are as likely to meet as not.
    Pair near(const Geometry& still, const Geometry& moved);

    /// Placed just short of touching, or just past it.
    Pair grazing(const Geometry& still, const Geometry& moved);

    /// Either of those, for any kinds.
    Pair anyPair();

    /// Spread over a square round the origin, with `room` square units for each.
    std::vector<Geometry> crowd(std::size_t count, double room);

private:
    Vec2 anywhere(double reach);
    std::vector<Vec2> star(Vec2 half, double angle);

    const Chain& m_chain;
    Random m_random;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_claimed;
};

} // namespace colisa
