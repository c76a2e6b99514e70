#pragma once

#include "questions/case.hpp"
#include "scene/random.hpp"

namespace colisa {

/// Seeded shapes, a few units across. They are of the kinds that a chain is asked about, and mostly
/// of those that it is exact on. Their outlines are ones that it accepts.
class ShapeMaker {
public:
    ShapeMaker(const Chain& chain, std::uint64_t seed);

    Random& random() { return m_random; }
    const Chain& chain() const { return m_chain; }
    WorkingRange range() const { return m_conventions.range(); }

    std::pair<std::uint32_t, std::uint32_t> kinds();
    std::uint32_t kind() { return kinds().first; }

    /// Round the origin, reaching `half` each way before it is turned by `angle`.
    Geometry shape(std::uint32_t kind, Vec2 half, double angle);
    Geometry shape(std::uint32_t kind);

    /// Of a kind from either side of a pairing.
    std::uint32_t eitherKind();

    /// If it is a polygon round the origin, and the chain is given holes.
    Geometry withAHole(Geometry shape) const;

    /// Of that kind: mostly as `shape` makes it, and sometimes with a hole or of no width.
    Geometry variedShape(std::uint32_t kind);

    /// With that many corners, or as many as are accepted.
    Geometry polygon(double corners);

    /// A point, a segment, or whatever else that kind can shrink to; or a thin shape, where the
    /// chain accepts no such thing.
    Geometry degenerate(std::uint32_t kind);

    /// Every number is a small whole one.
    Geometry onLattice(std::uint32_t kind);

    /// Placed so that they are as likely to meet as not.
    std::vector<Geometry> near(const Geometry& still, const Geometry& moved);

    /// Placed just short of touching, or just past it.
    std::vector<Geometry> grazing(const Geometry& still, const Geometry& moved);

    /// Either of those, for any kinds.
    std::vector<Geometry> anyPair();

    /// Spread over a square round the origin, with `room` square units for each. A script gets
    /// fewer.
    std::vector<Geometry> crowd(std::size_t count, double room);

    /// In the square that reaches that far from the origin.
    Vec2 anywhere(double reach);

    /// From the least that the chain should tell from nothing, to about 0.3; of either sign.
    double smallGap();

private:
    std::vector<Vec2> star(Vec2 half, double angle, double count);
    Geometry withNoWidth(std::uint32_t kind);
    Geometry accepted(Geometry geometry) const;

    const Chain& m_chain;
    Conventions m_conventions;
    Random m_random;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_tested;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_claimed; ///< Those that it is exact on.
};

/// A kind of case that breaks collision code.
struct Attack {
    std::string key; ///< For programs and file names.
    Message title;
    std::size_t cases;                     ///< How many a check makes by default.
    std::function<Case(ShapeMaker&)> make; ///< `check` fills in the case's question.

    /// Its place among a chain's attacks gives an attack its seed, unless it has one here. New
    /// attacks have, so that the others keep their cases.
    std::optional<std::uint64_t> ownSeed{};
};

} // namespace colisa
