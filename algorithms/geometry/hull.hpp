#pragma once

#include <colisa/vec2.hpp>

#include <span>
#include <vector>

namespace colisa {

/// The convex hull's corners, anticlockwise: one for a lone point, two for points on a line.
std::vector<Vec2> convexHull(std::span<const Vec2> points);

} // namespace colisa
