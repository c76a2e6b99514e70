// Saying which layers never collide, for a file that cannot say so itself.
#pragma once

#include "formats/formats.hpp"

namespace colisa {

inline constexpr const char* ignoreOptionName = "--ignore";

/// Throws Error unless each value of that option names two of the scene's layers.
void ignoreLayers(const Input& input, Scene& scene);

} // namespace colisa
