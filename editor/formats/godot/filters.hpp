#pragma once

#include "formats/diagnostics.hpp"
#include "formats/godot/godot_format.hpp"

#include <set>

namespace colisa::godot {

/// A collision layer and a mask for each of those layers, with which Godot pairs what the scene
/// does. A scene that came from Godot keeps its own, as long as they still say the same.
std::map<std::string, Filter> filtersFor(const SceneInfo& info, const std::set<std::string>& layers,
                                         ImportWarnings& warnings);

} // namespace colisa::godot
