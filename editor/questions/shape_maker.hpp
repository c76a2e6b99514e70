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

    /// Picks the kinds of two shapes, favouring those that the chain claims to be exact on.
    std::pair<std::uint32_t, std::uint32_t> kinds();
    std::uint32_t kind() { return kinds().first; }

    /// A shape round the origin, which reaches `half` each way before it is turned by `angle`.
    Geometry shape(std::uint32_t kind, Vec2 half, double angle);
    Geometry shape(std::uint32_t kind);

    /// One of the two kinds that `kinds` gives, at random.
    std::uint32_t eitherKind();

    /// Cuts a hole in the shape if it is a polygon and the chain is given holes. The polygon must
    /// lie round the origin.
    Geometry withAHole(Geometry shape) const;

    /// A shape of that kind: mostly as `shape` makes it, and sometimes with a hole or of no width.
    Geometry variedShape(std::uint32_t kind);

    /// A polygon with that many corners, or as many as the chain accepts.
    Geometry polygon(double corners);

    /// A point, a segment, or whatever else that kind can shrink to; or a thin shape, where the
    /// chain accepts no such thing.
    Geometry degenerate(std::uint32_t kind);

    /// A shape whose numbers are all small and whole.
    Geometry onLattice(std::uint32_t kind);

    /// The two shapes, placed so that they are about as likely to meet as not.
    std::vector<Geometry> near(const Geometry& still, const Geometry& moved);

    /// The two shapes, placed just short of touching or just past it.
    std::vector<Geometry> grazing(const Geometry& still, const Geometry& moved);

    /// Two new shapes, placed by `near` or by `grazing`.
    std::vector<Geometry> anyPair();

    /// Shapes spread over a square round the origin, with `room` square units for each. A chain
    /// with a script gets fewer than `count` if that is large, since scripts are slow.
    std::vector<Geometry> crowd(std::size_t count, double room);

    /// A point in the square that reaches that far from the origin.
    Vec2 anywhere(double reach);

    /// A gap of either sign. Its size is between the least that the chain should be able to tell
    /// from zero and about 0.3.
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

    /// An attack's seed comes from its place among a chain's attacks, unless it has one here. Give
    /// a new attack its own, so that the others keep their cases.
    std::optional<std::uint64_t> ownSeed{};
};

} // namespace colisa
