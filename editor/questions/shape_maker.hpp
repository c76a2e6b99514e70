#pragma once

#include "questions/case.hpp"
#include "scene/random.hpp"

namespace colisa {

/// Seeded shapes, a few units across, with most of them of the kinds that a chain is exact on.
class ShapeMaker {
public:
    using Pair = std::vector<Geometry>;

    ShapeMaker(const Chain& chain, std::uint64_t seed);

    Random& random() { return m_random; }
    const Chain& chain() const { return m_chain; }
    WorkingRange range() const { return m_conventions.range(); }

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
    Conventions m_conventions;
    Random m_random;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_claimed;
};

/// A kind of case that breaks collision code.
struct Attack {
    std::string key; ///< For programs and file names.
    Message title;
    std::size_t cases;                     ///< How many a check makes by default.
    std::function<Case(ShapeMaker&)> make; ///< `check` fills in the case's question.
};

} // namespace colisa
