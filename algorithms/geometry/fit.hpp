// Tight bounding volumes for any shape. A shape of the volume's own kind is returned as it is. For
// any other the volume is padded by the rounding error, so that it holds all of the shape.
#pragma once

#include <colisa/shapes.hpp>
#include <vector>

namespace colisa {

/// The smallest enclosing circle.
Circle fitCircle(const ShapeView& shape);

/// The enclosing box of least area.
Obb fitBox(const ShapeView& shape);

/// A capsule along the long axis of the least-area box: as thin as it can be, then as short.
Capsule fitCapsule(const ShapeView& shape);

/// The convex hull's corners, anticlockwise: one for a lone point, two for points on a line.
std::vector<Vec2> convexHull(std::span<const Vec2> points);

} // namespace colisa
