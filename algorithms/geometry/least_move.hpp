// The least move that parts two shapes, where either may be concave.
#pragma once

#include "geometry/outline.hpp"

namespace colisa {

struct Move {
    Vec2 direction;
    double distance;
};

/// The least move of `b` that frees it from all of `a`. `margin` is the size of rounding error.
/// None if it is longer than `most`, or if the search passes its limit on work.
std::optional<Move> leastMove(const Outline& a, const Outline& b, double margin,
                              double most = HUGE_VAL);

/// A move that is quick to find, and is seldom the least: the shortest of the four along the axes
/// that take `b` past its last contact with `a`.
Move moveAlongAnAxis(const Outline& a, const Outline& b);

} // namespace colisa
