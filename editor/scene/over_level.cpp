#include "scene/over_level.hpp"

namespace colisa {
namespace {

/// The least power of ten that lifts the level's ids above the recording's, so that a user can
/// still read a shape's old id in its new one.
ShapeId idShiftFor(const Scene& level, const Recording& recording) {
    ShapeId lowest = INT64_MAX;
    level.forEach([&](Slot /*slot*/, const Shape& shape) { lowest = std::min(lowest, shape.id); });
    constexpr ShapeId largestShift = 1'000'000'000'000'000'000;
    if (!level.idsAreWithin(-largestShift, largestShift)) {
        throw Error(
            Message::tr("The level's ids are too large to keep apart from the recording's"));
    }
    for (ShapeId shift = 10; shift < largestShift; shift *= 10) {
        if (shift > level.highestId() && lowest + shift > recording.highestId()) {
            return shift;
        }
    }
    // Some games use hashes as ids. No shift gets above those, but they are so sparse that a clash
    // is unlikely.
    return largestShift;
}

void shiftOwners(Art& art, ShapeId shift) {
    if (shift != 0 && !art.pieces->owners.empty()) {
        ArtPieces pieces = *art.pieces;
        for (ArtOwner& owner : pieces.owners) {
            owner.shape += shift;
        }
        art.pieces = std::move(pieces);
    }
}

/// Appends each of `others` whose `key` is not yet among the items.
template <class Item, class Key = std::identity>
void addMissing(std::vector<Item>& items, const std::vector<Item>& others, Key key = {}) {
    for (const Item& other : others) {
        if (std::ranges::count(items, std::invoke(key, other), key) == 0) {
            items.push_back(other);
        }
    }
}

SceneInfo infoOfBoth(const Scene& recorded, SceneInfo level, ShapeId shift) {
    for (Probe& probe : level.probes) {
        forEachProbeFieldOf<ShapeId>(probe, [&](const char* /*key*/, ShapeId& id) { id += shift; });
    }
    shiftOwners(level.art, shift);
    SceneInfo info = recorded.info;
    if (recorded.recorded.firstSlot == 0) {
        level.art.addInFront(info.art);
    }
    info.art = std::move(level.art);
    const auto isRecordingsToo = [&](const Layer& layer) {
        return std::ranges::count(info.layers, layer.name, &Layer::name) > 0;
    };
    std::erase_if(level.layers, isRecordingsToo);
    info.layers.insert(info.layers.begin(), level.layers.begin(), level.layers.end());
    addMissing(info.ignore, level.ignore);
    addMissing(info.probes, level.probes);
    return info;
}

} // namespace

Scene overLevel(const Scene& recorded, Scene level, Progress& progress) {
    if (!recorded.isRecording()) {
        throw Error(Message::tr("A level goes under a recording, and this scene is no recording"));
    }
    if (level.isRecording()) {
        throw Error(Message::tr("The level is itself a recording"));
    }
    const ShapeId shift =
        idOfBoth(level, recorded, progress) ? idShiftFor(level, *recorded.recorded.recording) : 0;
    for (const Slot slot : level.slots()) {
        Shape shape = level.exchange(slot, Shape::none());
        if (const ShapeId original = originalOf(shape); original != shape.id) {
            setOriginal(shape, original + shift);
        }
        shape.id += shift;
        shape.isStatic = true;
        level.exchange(slot, std::move(shape));
    }
    level.info = infoOfBoth(recorded, std::move(level.info), shift);
    level.source = {}; // its shapes are no longer the map's to write back
    Scene both = withRecording(std::move(level), recorded.recorded.recording);
    both.recorded.levelIdShift = shift;
    return both;
}

SceneInfo infoCarriedOver(const Scene& lastRun, const Scene& nextRun) {
    SceneInfo info = lastRun.info;
    shiftOwners(info.art, nextRun.recorded.levelIdShift - lastRun.recorded.levelIdShift);
    addMissing(info.layers, nextRun.info.layers, &Layer::name);
    return info;
}

} // namespace colisa
