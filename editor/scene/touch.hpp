#pragma once

#include "geometry/outline_cache.hpp"
#include "scene/scene.hpp"

namespace colisa {

/// How two shapes meet. Resting and sunk shapes both collide, but only the second are in each
/// other's way.
enum class Touch : std::uint8_t { Apart, Resting, Sunk };

/// Returns the shortest move along an axis that separates two bounds. The shapes inside them cannot
/// overlap more deeply than that.
inline double moveThatParts(const Aabb& a, const Aabb& b) {
    const Vec2 moves = lowest(a.max - b.min, b.max - a.min);
    return std::min(moves.x, moves.y);
}

/// Whether they overlap by more than a thousandth of the smaller one's length.
bool isSunkIn(const Outline& one, const Outline& other);

/// Nothing is sunk in a sensor, which is there to be entered.
Touch touchBetween(const Scene& scene, Slot a, Slot b, OutlineCache& outlines);

} // namespace colisa
