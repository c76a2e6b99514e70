#pragma once

#include "geometry/segment.hpp"
#include "scene/shape.hpp"

namespace colisa {

/// Stretches a shape, by moving one of its edges or vertices so that `from` goes to `to`. A shape
/// that cannot stretch that way moves whole. None if that would leave it flat or inside out.
std::optional<Geometry> withSideMoved(const Geometry& geometry, const Segment& side, Vec2 from,
                                      Vec2 to);

} // namespace colisa
