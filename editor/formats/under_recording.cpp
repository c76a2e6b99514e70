#include "formats/under_recording.hpp"

#include "scene/recorded_scene.hpp"
#include "scene/timeline.hpp"

namespace colisa {
namespace {

Aabb boundsOfShapes(const Scene& scene) {
    Aabb box = noBounds;
    scene.forEach([&](Slot slot, const Shape& shape) {
        if (!scene.isRecording() || scene.recorded.holds(slot)) {
            box = merged(box, boundsOf(shape.geometry));
        }
    });
    return box;
}

/// A level's y is turned to point up when it is read, and a game's log often is not.
bool seemsUpsideDown(const Scene& recorded, const Scene& level) {
    const Aabb room = boundsOfShapes(level);
    const Aabb shapes = boundsOfShapes(recorded);
    const Vec2 middle = centerOf(shapes);
    const auto isInside = [&](Vec2 point) { return overlap(room, Aabb{point, point}); };
    return !isEmpty(shapes) && !isInside(middle) && isInside({middle.x, -middle.y});
}

} // namespace

LoadedScene withLevel(LoadedScene recording, LoadedScene level) {
    const bool isUpsideDown = seemsUpsideDown(recording.scene, level.scene);
    Layering layering = overLevel(recording.scene, std::move(level.scene));
    recording.scene = std::move(layering.scene);
    std::ranges::move(level.notes, std::back_inserter(recording.notes));
    recording.otherFiles.merge(level.otherFiles);
    if (layering.idShift != 0) {
        recording.notes.push_back(
            Message::tr(
                "The level's ids were raised by %1, to keep them apart from the recording's")
                .arg(layering.idShift));
    }
    if (isUpsideDown) {
        recording.notes.push_back(Message::tr(
            "The recording lies outside the level, but would lie inside it upside down. "
            "If the game's y points down, say so (--y-axis down)"));
    }
    return recording;
}

} // namespace colisa
