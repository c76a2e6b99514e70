// Shapes' ids: handing out new ones, and forgetting those that are gone.
#pragma once

#include "scene/live_scene.hpp"

namespace colisa {

/// Gives each shape a new id, and a new slot.
std::vector<Change> additionsTo(const Scene& scene, std::vector<Shape> shapes);

/// Drops whatever names one of these shapes, since a new shape may later get its id.
void forgetIds(SceneInfo& info, std::vector<ShapeId> removed);

} // namespace colisa
