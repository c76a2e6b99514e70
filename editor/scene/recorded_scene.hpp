// Making and changing a scene that is a recording.
#pragma once

#include "scene/scene.hpp"
#include "support/progress.hpp"

namespace colisa {

/// The recording at its first frame, over the shapes of `level`, which are in every frame.
/// It lists every frame's layers, so that they keep their order and colours as shapes come and go.
Scene withRecording(Scene level, std::shared_ptr<const Recording> recording);

/// The scene without its recording, and without the recorded shapes.
Scene levelOf(Scene scene);

/// The frame that is on show at that time: the last that does not come after it.
std::uint32_t recordedIndexAt(const Scene& scene, double time);
double recordedTimeOf(const Scene& scene, std::uint32_t index);

/// The frame with the most shapes, as an ordinary scene. Any other scene is returned as it is.
Scene busiestFrameOf(const Scene& scene);

/// Calls `visit` with each shape of the recording, each time that it is added or changes.
void forEachRecordedShape(const Scene& scene, const std::function<void(const Shape&)>& visit,
                          Progress& progress);

/// Replaces each of the scene's shapes, in every frame of any recording. `change` may return
/// Shape::none(), to leave a shape out.
Scene withShapesChanged(Scene scene, const std::function<Shape(Shape)>& change, Progress& progress);

/// An id that the level has, and some frame of the recording too.
std::optional<ShapeId> idOfBoth(const Scene& level, const Scene& recorded, Progress& progress);

} // namespace colisa
