#include "scene/identity.hpp"

#include <set>

namespace colisa {
namespace {

/// Returns ids above all that are in use or, if those would overflow, the lowest free ones.
std::vector<ShapeId> freshIds(const Scene& scene, std::size_t count) {
    const bool hasRoom = scene.highestId() <= INT64_MAX - static_cast<ShapeId>(count);
    std::set<ShapeId> taken;
    if (!hasRoom) {
        scene.forEach([&](Slot /*slot*/, const Shape& shape) { taken.insert(shape.id); });
    }
    std::vector<ShapeId> ids;
    for (ShapeId id = hasRoom ? scene.highestId() : 0; ids.size() < count;) {
        ++id;
        if (!taken.contains(id)) {
            ids.push_back(id);
        }
    }
    return ids;
}

} // namespace

std::vector<Change> additionsTo(const Scene& scene, std::vector<Shape> shapes) {
    const std::vector<ShapeId> ids = freshIds(scene, shapes.size());
    std::vector<Change> changes;
    changes.reserve(shapes.size());
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        shapes[index].id = ids[index];
        changes.push_back({static_cast<Slot>(scene.slotCount() + index), std::move(shapes[index])});
    }
    return changes;
}

void forgetIds(SceneInfo& info, std::vector<ShapeId> removed) {
    std::ranges::sort(removed);
    const auto isRemoved = [&](ShapeId id) { return std::ranges::binary_search(removed, id); };
    std::erase_if(info.probes, [&](const Probe& probe) {
        return std::ranges::any_of(shapesNamedBy(probe), isRemoved);
    });
    std::erase_if(info.dismissed, [&](const Dismissal& dismissal) {
        return std::ranges::any_of(dismissal.shapes, isRemoved);
    });
}

} // namespace colisa
