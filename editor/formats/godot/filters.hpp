#pragma once

#include "formats/diagnostics.hpp"
#include "formats/godot/godot_format.hpp"

#include <set>

namespace colisa::godot {

/// Chooses Godot's collision layer and mask for each of `layers`, so that Godot finds the same
/// pairs as the scene does. A scene that came from Godot keeps its original ones, if they still
/// give those pairs.
std::map<std::string, Filter> filtersFor(const SceneInfo& info, const std::set<std::string>& layers,
                                         ImportWarnings& warnings);

} // namespace colisa::godot
