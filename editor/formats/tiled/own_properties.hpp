// Stores what Tiled has no place for, such as velocity, in custom properties named "colisa:...".
#pragma once

#include "formats/tiled/object_shape.hpp"
#include "scene/scene.hpp"

namespace colisa::tiled {

/// Returns the user's properties and ours. `idFits` says that the object can hold the shape's id.
RawMembers propertiesFor(const Shape& shape, const ObjectShape& objectShape, bool idFits);
RawMembers propertiesFor(const SceneInfo& info);

/// Each applies our properties and removes them. One with an invalid value is left as it is.
/// `objectShape` is null if the shape was shifted, projected or taken from a tile. The first
/// returns the shape's id, if that was among them.
std::optional<ShapeId> restore(Shape& shape, const ObjectShape* objectShape);
void restore(SceneInfo& info, RawMembers& properties);

} // namespace colisa::tiled
