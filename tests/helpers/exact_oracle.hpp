#pragma once

#include "scene/shape.hpp"

namespace colisa::test {

/// Whether the shapes come within `gap` of each other once `b` is moved by `shift`, in rational
/// arithmetic. The one rounding is of a slanted obb's corners, to 45 digits.
bool meetExactly(const Geometry& a, const Geometry& b, double gap = 0, Vec2 shift = {0, 0});

/// The largest coordinate that either shape reaches.
double magnitudeOf(const Geometry& a, const Geometry& b);

} // namespace colisa::test
