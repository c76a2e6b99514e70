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

Aabb boundsOf(const Probe& probe, const Scene& scene) {
    Aabb box = noBounds;
    if (const auto* region = std::get_if<RegionProbe>(&probe)) {
        box = region->box;
    } else if (const auto* ray = std::get_if<RayProbe>(&probe)) {
        box = spanning(ray->start, ray->end);
    } else if (const auto* cast = std::get_if<CastProbe>(&probe)) {
        scene.forEach([&](Slot /*slot*/, const Shape& shape) {
            if (shape.id == cast->shape) {
                const Aabb start = boundsOf(shape.geometry);
                box = {start.min + cast->move, start.max + cast->move};
            }
        });
    }
    return box;
}

} // namespace colisa
