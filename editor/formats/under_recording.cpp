#include "formats/under_recording.hpp"

#include "scene/over_level.hpp"
#include "scene/picking.hpp"

namespace colisa {
namespace {

/// A level's y is turned to point up when it is read, and a game's log often is not.
bool seemsUpsideDown(const Scene& recorded, const Scene& level) {
    std::vector<Slot> logged = recorded.slots();
    std::erase_if(logged, [&](Slot slot) { return recorded.recorded.isOfLevel(slot); });
    const Aabb room = boundsOf(level, level.slots());
    const Aabb shapes = boundsOf(recorded, logged);
    const Vec2 middle = centerOf(shapes);
    const auto isInside = [&](Vec2 point) { return overlap(room, Aabb{point, point}); };
    return !isEmpty(shapes) && !isInside(middle) && isInside({middle.x, -middle.y});
}

} // namespace

LoadedScene withLevel(LoadedScene recording, LoadedScene level, Progress& progress) {
    const bool isUpsideDown = seemsUpsideDown(recording.scene, level.scene);
    if (recording.scene.recorded.firstSlot > 0) {
        recording.notes.push_back(
            Message::tr("The level that the recording had was replaced, and so was all its art"));
    }
    recording.scene = overLevel(recording.scene, std::move(level.scene), progress);
    std::ranges::move(level.notes, std::back_inserter(recording.notes));
    recording.otherFiles.merge(level.otherFiles);
    if (const ShapeId shift = recording.scene.recorded.levelIdShift; shift != 0) {
        recording.notes.push_back(
            Message::tr(
                "The level's ids were raised by %1, to keep them apart from the recording's")
                .arg(shift));
    }
    if (isUpsideDown) {
        recording.notes.push_back(Message::tr(
            "The recording lies outside the level, but would lie inside it upside down. "
            "If the game's y points down, say so (--y-axis down)"));
    }
    return recording;
}

} // namespace colisa
