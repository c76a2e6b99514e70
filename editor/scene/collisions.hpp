#pragma once

#include "scene/touch.hpp"
#include "support/progress.hpp"

namespace colisa {

struct Collision {
    Slot a{}, b{}; ///< The first is the earlier.
    Touch touch = Touch::Resting;
    Vec2 place{}; ///< Where to mark it.
};

/// The middle of what two shapes' bounds share, or of the gap between them.
Vec2 placeBetween(const Geometry& a, const Geometry& b);

/// Calls `visit` for each colliding pair in which `isWanted` accepts at least one shape. It stops
/// when `visit` returns false.
void forEachCollision(const Scene& scene, const std::function<bool(const Shape&)>& isWanted,
                      const std::function<bool(const Collision&)>& visit, Progress& progress);

} // namespace colisa
