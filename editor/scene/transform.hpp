// Moving and turning shapes.
#pragma once

#include "scene/shape.hpp"

namespace colisa {

/// What a shape spins about: its centre, a capsule's midpoint, or the mean of its points.
Vec2 pivotOf(const Geometry& geometry);

/// The greatest distance of any of its points from its pivot.
double reachOf(const Geometry& geometry);

Geometry translated(Geometry geometry, Vec2 by);

/// Moved so that `from` goes to `to`. A coordinate that equals one of `from`'s lands exactly on
/// `to`'s, as it might not if their difference were added.
Geometry carried(Geometry geometry, Vec2 from, Vec2 to);
Vec2 carriedPoint(Vec2 point, Vec2 from, Vec2 to);

/// Whether the kind is still itself when stretched more on one axis than the other.
bool isStretchable(const Geometry& geometry);

/// Scales about a point. No factor may be negative, and they may differ only if it is stretchable.
Geometry scaled(Geometry geometry, Vec2 about, Vec2 factors);

Geometry mirrored(Geometry geometry, Vec2 about, bool leftToRight);

/// Turned anticlockwise. An aabb becomes an obb.
Geometry turned(Geometry geometry, Vec2 about, double degrees);

} // namespace colisa
