#include "scene/motion.hpp"

#include "scene/transform.hpp"

namespace colisa {
namespace {

/// How far from `start` a point ends up after travelling `distance` between two walls.
double bounced(double start, double distance, double low, double high) {
    const bool hasRoom = low < high && low <= start && start <= high;
    if (!hasRoom || (low <= start + distance && start + distance <= high)) {
        return distance;
    }
    // Unfolded, the path is straight. Folding it back is a triangle wave.
    return low + std::abs(std::remainder(start - low + distance, 2 * (high - low))) - start;
}

} // namespace

Geometry geometryAt(const Shape& shape, const std::optional<World>& world, double time) {
    if (time == 0 || !moves(shape)) {
        return shape.geometry;
    }
    const Vec2 pivot = pivotOf(shape.geometry);
    Vec2 shift = shape.velocity * time;
    if (world) {
        const double reach = reachOf(shape.geometry);
        const auto [min, max] = world->box;
        shift = {bounced(pivot.x, shift.x, min.x + reach, max.x - reach),
                 bounced(pivot.y, shift.y, min.y + reach, max.y - reach)};
    }
    return translated(turned(shape.geometry, pivot, shape.spin * time), shift);
}

Scene sceneAt(const Scene& scene, double time) {
    Scene later = scene;
    scene.forEach([&](Slot slot, const Shape& shape) {
        if (time != 0 && moves(shape)) {
            Shape moved = shape;
            moved.geometry = geometryAt(shape, scene.info.world, time);
            later.exchange(slot, std::move(moved));
        }
    });
    return later;
}

} // namespace colisa
