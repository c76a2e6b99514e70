// How one shape is related to another, to within rounding.
#pragma once

#include "scene/affine.hpp"
#include "scene/shape.hpp"

namespace colisa {

/// Whether both cover the same points, as far as their corners and radii show. They may be of
/// different kinds.
bool isSameShape(const Geometry& one, const Geometry& other);

/// The move, turn and stretch that takes the first shape to the second, if there is one. A box or a
/// round shape is never taken to have been mirrored.
std::optional<Affine> transformBetween(const Geometry& from, const Geometry& to);

/// In degrees. Zero for all but an obb.
double angleOfBox(const Geometry& geometry);

/// The same box, given from whichever of its sides brings its angle nearest to `degrees`. Any other
/// shape comes back as it is.
Geometry boxNearAngle(const Geometry& geometry, double degrees);

} // namespace colisa
