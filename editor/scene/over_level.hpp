// Putting a level under a recording, and keeping what a user has set when either is replaced.
#pragma once

#include "scene/recorded_scene.hpp"

namespace colisa {

/// The level's shapes become static. It takes the place of any level that the recording had, and of
/// that one's art. Throws Error if `recorded` is no recording, or `level` is one.
Scene overLevel(const Scene& recorded, Scene level, Progress& progress);

/// Returns the settings of a game's last run, such as its layers, panes, probes and art, adapted
/// for its next run.
SceneInfo infoCarriedOver(const Scene& lastRun, const Scene& nextRun);

} // namespace colisa
