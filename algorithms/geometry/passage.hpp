// Where a straight path enters and leaves a small convex shape. Rays, casts and the search for the
// least move all come down to this.
#pragma once

#include "geometry/segment.hpp"

#include <array>

namespace colisa {

/// A move that is not zero, and the places of points along it and across it.
class Heading {
public:
    /// It is scaled by a power of two, so that whole numbers stay exact and nothing underflows.
    explicit Heading(Vec2 move)
        : m_move(move), m_scaled{std::scalbn(move.x, -std::ilogb(magnitude(move))),
                                 std::scalbn(move.y, -std::ilogb(magnitude(move)))},
          m_scaledLength(colisa::length(m_scaled)) {}

    Vec2 move() const { return m_move; }
    Vec2 direction() const { return m_scaled / m_scaledLength; }
    double length() const { return colisa::length(m_move); }

    /// The fraction of the move at which it comes level with `offset`.
    double along(Vec2 offset) const { return dot(m_scaled, offset) / dot(m_scaled, m_move); }

    /// How far `offset` is to the left of the path.
    double across(Vec2 offset) const { return cross(m_scaled, offset) / m_scaledLength; }

private:
    Vec2 m_move;
    Vec2 m_scaled;
    double m_scaledLength;
};

struct Passage {
    double from = HUGE_VAL; ///< As a fraction of the move. Either may be outside 0 to 1.
    double to = -HUGE_VAL;
    Vec2 normalIn{}, normalOut{}; ///< Pointing out of the shape.

    bool exists() const { return from <= to; }
};

/// Where the line from the origin along `heading` enters and leaves a shape. The shape is a convex
/// ring of corners, which may be only one or two, with a radius round it.
Passage passageThrough(std::span<const Vec2> corners, double radius, const Heading& heading);

/// The moves of edge `b`, beyond `moved`, that make it meet edge `a`. They form a parallelogram,
/// the Minkowski difference of the two.
inline std::array<Vec2, 4> meetingMoves(const Segment& a, const Segment& b, Vec2 moved = {0, 0}) {
    return {a.a - b.a - moved, a.b - b.a - moved, a.b - b.b - moved, a.a - b.b - moved};
}

} // namespace colisa
