#pragma once

#include "geometry/track.hpp"

namespace colisa {

/// The moves of shape B that leave it overlapping shape A. Each edge of A blocks a convex region of
/// moves, a *piece*, with each part of B.
///
/// The pieces must overlap each other, or a move on the seam between two would seem free. They do
/// if B is one solid part, and then B may also end in a gap that it fits exactly. Otherwise B's
/// parts are its edges, and shapes with no radius are given a tiny one.
class Obstacle {
public:
    Obstacle(const Outline& a, const Outline& b, double margin);

    /// Whether the outline can be B as one solid part: it must be short and convex, and have some
    /// width.
    static bool isSolidMover(const Outline& outline, double margin);

    /// How far apart the cores must be: the two radii, and the padding.
    double reach() const { return m_reach; }
    double padding() const { return m_padding; }

    /// Where the track leaves a piece that blocks it at `along`; none if no piece does.
    std::optional<double> blockedUntil(const Track& track, double along);

    /// For a move that no piece blocks: whether it leaves one shape inside the other.
    bool isNested(Vec2 move) const;

    std::size_t edgeTests() const { return m_edgeTests; }

private:
    struct Piece {
        Segment ofA;
        Segment ofB; ///< Unused if B is solid.
    };

    /// How far B reaches in a direction, from its first point.
    struct Support {
        Vec2 direction;
        double reach;
    };

    template <class Visit>
    void forEachAxis(const Segment& edge, Vec2 move, const Visit& visit) const;
    double depthIn(const Piece& piece, Vec2 move);
    std::optional<Piece> pieceAt(Vec2 move);
    double endOfArc(const Piece& piece, const Track& track, double along);

    const Outline& m_a;
    const Outline& m_b;
    double m_shallow; ///< A move that is no deeper than this in a piece only touches it.
    double m_padding = 0;
    double m_reach;
    std::vector<Support> m_sides; ///< Of B, if it is solid.
    std::vector<Piece> m_recent;  ///< The next track is most often blocked by one of these.
    std::size_t m_edgeTests = 0;
};

} // namespace colisa
