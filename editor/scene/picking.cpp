#include "scene/picking.hpp"

#include "geometry/overlap.hpp"

namespace colisa {

std::vector<Slot> shapesAt(const LiveScene& live, Vec2 point, double tolerance) {
    const Circle probe{point, tolerance};
    std::vector<Slot> found = live.index().slotsIn(bounds(probe));
    std::erase_if(found, [&](Slot slot) {
        return !live.isEditable(slot) || !overlap(probe, viewOf(live.scene()[slot].geometry));
    });
    std::sort(found.begin(), found.end(),
              [&](Slot a, Slot b) { return live.layers().isBehind(b, a); });
    return found;
}

std::vector<Slot> shapesMeeting(const LiveScene& live, const Aabb& box) {
    std::vector<Slot> found = live.index().slotsIn(box);
    std::sort(found.begin(), found.end());
    std::erase_if(found, [&](Slot slot) {
        return !live.isEditable(slot) || !overlap(box, viewOf(live.scene()[slot].geometry));
    });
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
