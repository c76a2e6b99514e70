// What a scene has and a map has not, as properties that Tiled carries without knowing them.
#pragma once

#include "formats/tiled/object_shape.hpp"
#include "scene/scene.hpp"

namespace colisa::tiled {

/// The shape's own properties, and those that say the rest. `idFits` if the object has its id.
RawMembers propertiesFor(const Shape& shape, const ObjectShape& objectShape, bool idFits);
RawMembers propertiesFor(const SceneInfo& info);

/// Each takes those properties out again, and acts on them. One that makes no sense stays as it is.
/// `figure` is null if the shape is not just that figure.
void restore(Shape& shape, const ObjectShape* objectShape);
void restore(SceneInfo& info, RawMembers& properties);

} // namespace colisa::tiled
