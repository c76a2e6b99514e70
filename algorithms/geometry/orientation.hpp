// Which side of a line a point is on, without rounding error. As in Shewchuk's "Adaptive Precision
// Floating-Point Arithmetic and Fast Robust Geometric Predicates" (1997), the cross product is
// tried in plain doubles, and is worked out exactly only if its error could change its sign.
#pragma once

#include "geometry/bounds.hpp"

namespace colisa {

/// The same answer as `orientation`, always by exact arithmetic, which is slow.
int exactOrientation(Vec2 a, Vec2 b, Vec2 point);

/// 1 if `point` is left of the line from `a` to `b`, -1 if it is right, and 0 if it is on it.
inline int orientation(Vec2 a, Vec2 b, Vec2 point) {
    const double left = (b.x - a.x) * (point.y - a.y);
    const double right = (b.y - a.y) * (point.x - a.x);
    // Each product has been rounded three times. The constant covers products that underflowed.
    const double errorBound = 4 * epsilon * (std::abs(left) + std::abs(right)) + 1e-290;
    if (std::abs(left - right) > errorBound) {
        return left > right ? 1 : -1;
    }
    return exactOrientation(a, b, point);
}

} // namespace colisa
