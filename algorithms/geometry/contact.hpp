#pragma once

#include "geometry/outline.hpp"

#include <optional>

namespace colisa {

/// A point in both shapes, and a move of `b` that leaves them just touching. None if they are apart
/// by more than rounding. For convex shapes the move is the least there is. Otherwise it is the
/// least that `shortestExit` finds.
std::optional<colisa_contact> contactBetween(const ShapeView& a, const ShapeView& b);

struct Move {
    Vec2 direction;
    double distance;
};

/// A short move of `b` that frees it from all of `a`, and not only from the piece that it is
/// deepest in. It tries the normals of the edges in contact and a fan of other directions, and
/// refines the best. `margin` is the size of rounding.
Move shortestExit(const Outline& a, const Outline& b, double margin);

} // namespace colisa
