// Moving and turning shapes.
#pragma once

#include "scene/shape.hpp"

namespace colisa {

/// What a shape spins about: its centre, a capsule's midpoint, or the mean of its points.
Vec2 pivotOf(const Geometry& geometry);

/// The greatest distance of any of its points from its pivot.
double reachOf(const Geometry& geometry);

Geometry translated(Geometry geometry, Vec2 by);

/// Turned anticlockwise. An aabb becomes an obb.
Geometry turned(Geometry geometry, Vec2 about, double degrees);

} // namespace colisa
