#pragma once

#include "geometry/outline.hpp"

#include <optional>

namespace colisa {

/// A point in both shapes, and a move of `b` that leaves them just touching; none if they are apart
/// by more than rounding. For convex shapes the move is the minimum translation vector. For others
/// it is the shortest that `shortestExit` finds.
std::optional<colisa_contact> contactBetween(const ShapeView& a, const ShapeView& b);

struct Move {
    Vec2 direction;
    double distance;
};

/// A short move of `b` that frees it from all of `a`, where either may be concave. This is a search
/// and may miss the shortest: it tries the normals of the nearest edges and a fan of other
/// directions, then refines the best by halving the angle. `margin` is the size of rounding error.
Move shortestExit(const Outline& a, const Outline& b, double margin);

} // namespace colisa
