#include "scene/recorded_scene.hpp"

#include "scene/timeline.hpp"

namespace colisa {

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

std::optional<ShapeId> idOfBoth(const Scene& level, const Scene& recorded, Progress& progress) {
    const Recording& recording = *recorded.recorded.recording;
    std::unordered_set<ShapeId> atRisk;
    level.forEach([&](Slot /*slot*/, const Shape& shape) {
        if (recording.lowestId() <= shape.id && shape.id <= recording.highestId()) {
            atRisk.insert(shape.id);
        }
    });
    std::optional<ShapeId> shared;
    const auto look = [&](const Shape& shape) {
        if (!shared && atRisk.contains(shape.id)) {
            shared = shape.id;
        }
    };
    if (!atRisk.empty()) {
        forEachRecordedShape(recorded, look, progress);
    }
    return shared;
}

} // namespace colisa
