// LDtk's projects.
#pragma once

#include "formats/formats.hpp"

namespace colisa::ldtk {

bool isLdtk(std::string_view text);

/// Separate level files and images are found from the input's path.
LoadedScene readLdtk(const Input& input);

} // namespace colisa::ldtk
