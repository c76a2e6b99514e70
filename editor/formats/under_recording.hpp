// Opening a level under a recording, so that a game need log only what moves.
#pragma once

#include "formats/formats.hpp"

namespace colisa {

inline constexpr const char* levelOptionName = "--level";

/// Adds the level's shapes, art, notes and files to the recording's.
LoadedScene withLevel(LoadedScene recording, LoadedScene level, Progress& progress);

} // namespace colisa
