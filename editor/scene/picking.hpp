// Finding shapes by pointing. Hidden and locked layers are passed over.
#pragma once

#include "scene/live_scene.hpp"

namespace colisa {

/// The shapes within `tolerance` of a point, front to back.
std::vector<Slot> shapesAt(const LiveScene& live, Vec2 point, double tolerance);

/// The shapes that meet a region, in file order.
std::vector<Slot> shapesMeeting(const LiveScene& live, const ShapeView& region);

Aabb boundsOf(const Scene& scene, std::span<const Slot> shapes);

/// Returns the bounds of a region or a ray, or of a cast's shape at the end of its move. They are
/// empty for a pair.
Aabb boundsOf(const Probe& probe, const Scene& scene);

} // namespace colisa
