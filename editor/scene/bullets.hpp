#pragma once

#include "scene/workloads.hpp"

namespace colisa {

/// A recording of ships that fire bullets among static walls. Each bullet flies for about a second,
/// and a new one is fired when it goes, so every frame has the recipe's count of shapes.
Scene recordBullets(const Recipe& recipe, Progress& progress);

} // namespace colisa
