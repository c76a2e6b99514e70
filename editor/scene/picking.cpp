#include "scene/picking.hpp"

namespace colisa {

std::vector<Slot> shapesMeeting(const LiveScene& live, const ShapeView& region) {
    std::vector<Slot> found = live.index().slotsIn(bounds(region));
    std::ranges::sort(found);
    std::erase_if(found, [&](Slot slot) {
        return !live.isEditable(slot) || !overlap(region, viewOf(live.scene()[slot].geometry));
    });
    return found;
}

std::vector<Slot> shapesAt(const LiveScene& live, Vec2 point, double tolerance) {
    std::vector<Slot> found = shapesMeeting(live, Circle{point, tolerance});
    std::ranges::sort(found, [&](Slot a, Slot b) { return live.layers().isBehind(b, a); });
    return found;
}

Aabb boundsOf(const Scene& scene, std::span<const Slot> shapes) {
    Aabb all = noBounds;
    for (const Slot slot : shapes) {
        all = merged(all, boundsOf(scene[slot].geometry));
    }
    return all;
}

} // namespace colisa
