#pragma once

#include "scene/workloads.hpp"

namespace colisa {

/// Generates a typical 2D level: static tiles, and actors of about a tile's size that move among
/// them. `recipe.moving` is the share of shapes that are actors. If it is 0, one shape in a hundred
/// is an actor, and they stand still.
Scene makeTileLevel(const Recipe& recipe, Progress& progress);

} // namespace colisa
