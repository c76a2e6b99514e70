#pragma once

#include "scene/workloads.hpp"

namespace colisa {

/// What most 2D games are: static tiles, and actors of about a tile's size that move among them.
/// The recipe's share that moves are the actors. If that is 0, one in a hundred are, and stand
/// still.
Scene makeTileLevel(const Recipe& recipe, Progress& progress);

} // namespace colisa
