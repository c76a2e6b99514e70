// Lining shapes up, and changing their kind.
#pragma once

#include "scene/shape.hpp"

namespace colisa {

enum class Axis : std::uint8_t { X, Y };
enum class Alignment : std::uint8_t { Low, Middle, High };

/// Moves each shape along the axis until its bounds line up with those of them all.
void align(std::span<Geometry> shapes, Axis axis, Alignment alignment);

/// Leaves the outermost two where they are, and makes the gaps between the bounds equal.
void distribute(std::span<Geometry> shapes, Axis axis);

/// The bounding volume of that kind (aabb, circle, obb or capsule) for a shape, as a new shape.
Geometry fitted(const Geometry& geometry, std::uint32_t kind);

} // namespace colisa
