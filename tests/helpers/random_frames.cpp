#include "helpers/random_frames.hpp"

#include "helpers/random_shapes.hpp"
#include "scene/random.hpp"
#include "scene/timeline.hpp"
#include "scene/transform.hpp"

namespace colisa::test {

std::vector<FrameShapes> randomFrames(std::uint64_t seed, std::size_t shapes, std::size_t frames,
                                      double share) {
    Random random(seed);
    RandomShapes geometries(seed, {});
    const double spread = std::sqrt(static_cast<double>(shapes));
    const auto newShape = [&](ShapeId id) {
        return Shape{.id = id,
                     .geometry = geometries.shape(random.below(6), spread),
                     .layer = random.chance(0.5) ? "one" : "two",
                     .isStatic = random.chance(0.2)};
    };
    const auto change = [&](Shape& shape) {
        const double luck = random.uniform(0, 1);
        if (luck < 0.6) {
            shape.geometry = translated(shape.geometry, random.gaussian(luck < 0.1 ? spread : 0.2));
        } else if (luck < 0.7) {
            shape.geometry = geometries.shape(shape.geometry.index(), spread);
        } else {
            shape = luck < 0.8 ? newShape(shape.id) : Shape::none();
        }
    };
    FrameShapes now;
    ShapeId lastId = 0;
    std::vector<FrameShapes> all;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const double activity = frame % 10 == 3 ? 0 : share * (frame % 10 == 7 ? 5 : 1);
        for (auto& [id, shape] : now) {
            if (random.chance(activity)) {
                change(shape);
            }
        }
        std::erase_if(now, [](const auto& entry) { return !entry.second.exists; });
        while (now.size() < shapes && (frame == 0 || (activity > 0 && random.chance(0.9)))) {
            ++lastId;
            now[lastId] = newShape(lastId);
        }
        all.push_back(now);
    }
    return all;
}

Scene recordingOf(const std::vector<FrameShapes>& frames) {
    RecordingBuilder builder;
    for (FrameNumber number = 10; const FrameShapes& frame : frames) {
        builder.startFrame(std::exchange(number, number + 2));
        for (const auto& [id, shape] : frame) {
            builder.put(shape);
        }
        builder.removeOthers();
    }
    return withRecording({}, builder.finish());
}

FrameShapes shapesIn(const Scene& scene) {
    FrameShapes shapes;
    scene.forEach([&](Slot /*slot*/, const Shape& shape) { shapes[shape.id] = shape; });
    return shapes;
}

std::vector<FrameShapes> framesIn(const Scene& scene) {
    const std::unique_ptr<Timeline> timeline = timelineOf(scene);
    std::vector<FrameShapes> frames;
    for (std::uint32_t step = 0; step < timeline->length().value_or(0); ++step) {
        frames.push_back(shapesIn(timeline->frame(step).scene));
    }
    return frames;
}

} // namespace colisa::test
