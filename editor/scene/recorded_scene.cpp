#include "scene/recorded_scene.hpp"

#include "scene/timeline.hpp"

namespace colisa {
namespace {

/// The least power of ten that lifts the level's ids above the recording's, so that a user can
/// still read a shape's old id in its new one. It is 0 if they are apart already.
ShapeId idShiftFor(const Scene& level, const Recording& recording) {
    ShapeId lowest = INT64_MAX;
    bool mayClash = false;
    level.forEach([&](Slot /*slot*/, const Shape& shape) {
        lowest = std::min(lowest, shape.id);
        mayClash =
            mayClash || (recording.lowestId() <= shape.id && shape.id <= recording.highestId());
    });
    if (!mayClash) {
        return 0;
    }
    constexpr ShapeId largestShift = 1'000'000'000'000'000'000;
    for (ShapeId shift = 10; level.idsAreWithin(-largestShift, largestShift); shift *= 10) {
        if (shift > level.highestId() && lowest + shift > recording.highestId()) {
            return shift;
        }
        if (shift == largestShift) {
            break;
        }
    }
    // Some games' ids are hashes, which are everywhere but leave nearly every number free.
    return largestShift;
}

void shiftIds(SceneInfo& info, ShapeId shift) {
    for (Probe& probe : info.probes) {
        forEachProbeFieldOf<ShapeId>(probe, [&](const char* /*key*/, ShapeId& id) { id += shift; });
    }
    if (!info.art.pieces->owners.empty()) {
        ArtPieces pieces = *info.art.pieces;
        for (ArtOwner& owner : pieces.owners) {
            owner.shape += shift;
        }
        info.art.pieces = std::move(pieces);
    }
}

} // namespace

Scene withRecording(Scene level, std::shared_ptr<const Recording> recording) {
    level.recorded = {std::move(recording), level.slotCount()};
    level.reserveId(level.recorded.recording->highestId());
    std::unordered_set<std::string> listed;
    for (const Layer& layer : level.info.layers) {
        listed.insert(layer.name);
    }
    for (const std::string& name : level.recorded.recording->layers()) {
        if (!listed.contains(name)) {
            level.info.layers.push_back({name});
        }
    }
    Playhead playhead(level.recorded.recording);
    for (const RecordedPlace place : playhead.goTo(0)) {
        level.exchange(level.recorded.slotOf(place), playhead.shapeIn(place));
    }
    return level;
}

Scene levelOf(Scene scene) {
    if (!scene.isRecording()) {
        return scene;
    }
    Scene level;
    scene.forEach([&](Slot slot, const Shape& shape) {
        if (!scene.recorded.holds(slot)) {
            level.add(shape);
        }
    });
    level.info = std::move(scene.info);
    level.source = std::move(scene.source);
    return level;
}

std::uint32_t recordedIndexAt(const Scene& scene, double time) {
    const Recording& recording = *scene.recorded.recording;
    const FrameClock clock = FrameClock::of(recording);
    const FrameNumber nearest = clock.numberAt(time);
    return recording.indexAt(clock.timeOf(nearest) > time + 1e-6 ? nearest - 1 : nearest);
}

double recordedTimeOf(const Scene& scene, std::uint32_t index) {
    const Recording& recording = *scene.recorded.recording;
    return FrameClock::of(recording).timeOf(recording.numberOf(index));
}

Scene busiestFrameOf(const Scene& scene) {
    return scene.isRecording()
               ? sceneAt(scene, recordedTimeOf(scene, scene.recorded.recording->busiestIndex()))
               : scene;
}

void forEachRecordedShape(const Scene& scene, const std::function<void(const Shape&)>& visit,
                          Progress& progress) {
    if (!scene.isRecording()) {
        return;
    }
    const std::uint32_t frames = scene.recorded.recording->frameCount();
    Playhead playhead(scene.recorded.recording);
    for (std::uint32_t index = 0; index < frames; ++index) {
        progress.advance(static_cast<double>(index) / frames);
        for (const RecordedPlace place : playhead.goTo(index)) {
            if (const Shape shape = playhead.shapeIn(place); shape.exists) {
                visit(shape);
            }
        }
    }
}

Scene withShapesChanged(Scene scene, const std::function<Shape(Shape)>& change,
                        Progress& progress) {
    const std::shared_ptr<const Recording> recording = scene.recorded.recording;
    scene = levelOf(std::move(scene));
    for (const Slot slot : scene.slots()) {
        scene.exchange(slot, change(scene.exchange(slot, Shape::none())));
    }
    if (!recording) {
        return scene;
    }

    RecordingBuilder builder;
    Playhead playhead(recording);
    std::vector<std::optional<ShapeId>> idByPlace(recording->placeCount());
    for (std::uint32_t index = 0; index < recording->frameCount(); ++index) {
        progress.advance(static_cast<double>(index) / recording->frameCount());
        builder.startFrame(recording->numberOf(index));
        for (const RecordedPlace place : playhead.goTo(index)) {
            Shape shape = playhead.shapeIn(place);
            if (shape.exists) {
                shape = change(std::move(shape));
            }
            if (shape.exists) {
                builder.put(shape);
            } else if (idByPlace[place]) {
                builder.remove(*idByPlace[place]);
            }
            idByPlace[place] = shape.exists ? std::optional(shape.id) : std::nullopt;
        }
    }
    if (recording->isCutShort()) {
        builder.markAsCutShort();
    }
    return withRecording(std::move(scene), builder.finish());
}

Layering overLevel(const Scene& recorded, Scene level) {
    if (!recorded.isRecording()) {
        throw Error(Message::tr("A level goes under a recording, and this scene is no recording"));
    }
    if (level.isRecording()) {
        throw Error(Message::tr("The level is itself a recording"));
    }
    const ShapeId shift = idShiftFor(level, *recorded.recorded.recording);
    if (shift > 0 && level.highestId() > INT64_MAX - shift) {
        throw Error(
            Message::tr("The level's ids are too large to keep apart from the recording's"));
    }
    for (const Slot slot : level.slots()) {
        Shape shape = level.exchange(slot, Shape::none());
        if (const ShapeId original = originalOf(shape); original != shape.id) {
            setOriginal(shape, original + shift);
        }
        shape.id += shift;
        shape.isStatic = true;
        level.exchange(slot, std::move(shape));
    }
    shiftIds(level.info, shift);
    level.info.dismissed.clear();
    level.source = {}; // its shapes are no longer the map's to write back

    const SceneInfo& own = recorded.info;
    level.info.name = own.name;
    level.info.compare = own.compare;
    for (const Layer& layer : own.layers) {
        if (std::ranges::count(level.info.layers, layer.name, &Layer::name) == 0) {
            level.info.layers.push_back(layer);
        }
    }
    for (const auto& pair : own.ignore) {
        if (std::ranges::count(level.info.ignore, pair) == 0) {
            level.info.ignore.push_back(pair);
        }
    }
    return {withRecording(std::move(level), recorded.recorded.recording), shift};
}

} // namespace colisa
