// Motion is a closed form of time, so any frame can be had directly.
#pragma once

#include "scene/scene.hpp"

namespace colisa {

inline constexpr double framesPerSecond = 60;

inline bool moves(const Shape& shape) {
    return !shape.isStatic && (shape.velocity != Vec2{0, 0} || shape.spin != 0);
}

/// The shape after `time` seconds: spun about its pivot, which travels in a straight line and
/// reflects off the world, inset by the shape's reach.
Geometry geometryAt(const Shape& shape, const std::optional<World>& world, double time);

/// The whole scene at that moment, with each shape in its own slot.
Scene sceneAt(const Scene& scene, double time);

} // namespace colisa
