#pragma once

#include "scene/scene.hpp"
#include "support/progress.hpp"

namespace colisa {

/// A hash of all that a comparison depends on, in every frame. Names, properties, art and the
/// format of the file make no difference. Baselines hold it, so it must stay the same from release
/// to release.
std::string sceneHash(const Scene& scene, Progress& progress);

} // namespace colisa
