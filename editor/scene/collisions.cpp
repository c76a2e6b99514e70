#include "scene/collisions.hpp"

#include "scene/pair_rule.hpp"
#include "scene/shape_index.hpp"

namespace colisa {

Vec2 placeBetween(const Geometry& a, const Geometry& b) {
    const Aabb first = boundsOf(a);
    const Aabb second = boundsOf(b);
    return centerOf({highest(first.min, second.min), lowest(first.max, second.max)});
}

void forEachCollision(const Scene& scene, const std::function<bool(const Shape&)>& isWanted,
                      const std::function<bool(const Collision&)>& visit, Progress& progress) {
    const ShapeIndex index(scene);
    const PairRule rule(scene.info);
    OutlineCache outlines;
    std::vector<bool> isDone(scene.slotCount());
    bool isEnough = false;
    scene.forEach([&](Slot slot, const Shape& shape) {
        if (isEnough || !isWanted(shape)) {
            return;
        }
        progress.check();
        isDone[toInteger(slot)] = true;
        isEnough = index.any(boundsOf(shape.geometry), [&](Slot other) {
            if (isDone[toInteger(other)] || !rule.allows(shape, scene[other])) {
                return false;
            }
            const Touch touch = touchBetween(scene, slot, other, outlines);
            return touch != Touch::Apart &&
                   !visit({std::min(slot, other), std::max(slot, other), touch,
                           placeBetween(shape.geometry, scene[other].geometry)});
        });
    });
}

} // namespace colisa
