#pragma once

#include "scene/scene.hpp"
#include "support/progress.hpp"

namespace colisa {

/// Multiplies every length by `factor`, which is above zero: of shapes, velocities, the world,
/// probes and art. Throws Error if that leaves anything invalid.
Scene scaledScene(Scene scene, double factor, Progress& progress);

} // namespace colisa
