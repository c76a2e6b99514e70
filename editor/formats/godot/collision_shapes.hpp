// The geometry of Godot's collision shapes.
#pragma once

#include "formats/godot/tree.hpp"

namespace colisa::godot {

/// Returns the geometry of a CollisionShape2D or a CollisionPolygon2D, in the scene's space. Most
/// give one shape, but loose segments may give many. `note` is told what was skipped or
/// approximated.
std::vector<Geometry> geometriesOf(const Placed& shape, Project& project,
                                   const std::function<void(const Message&)>& note);

/// A filled outline, which is an aabb if that is what its corners make.
Geometry filledOutline(const std::vector<Vec2>& points, const Affine& frame);

} // namespace colisa::godot
