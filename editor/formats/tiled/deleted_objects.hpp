// An undo can bring back a shape whose object an earlier write-back deleted. It must become the
// object that it was, with its id and its tile.
#pragma once

#include "formats/tiled/merge.hpp"
#include "formats/tiled/object_editor.hpp"

namespace colisa::tiled {

ImportedObject recordOfDeleted(const ImportedObject& record, const Element& object);

/// Adds an object for each deleted one whose shape, or a new copy of it, is in the scene. Returns
/// their keys, by their places in `origins`. Planning then gives them their outlines and
/// properties.
std::map<std::size_t, std::string> putBackObjects(const Scene& scene, const Origins& origins,
                                                  const Reading& theirs, ObjectEditor& editor);

/// Records those objects as they are in `theirs`, which was read after they were put back.
Origins withObjectsBack(Origins origins, const std::map<std::size_t, std::string>& keys,
                        const Reading& theirs);

/// A note for each of the scene's properties that names an object that `after` has lost.
void noteLostReferences(const Scene& scene, const Reading& before, const Reading& after,
                        Patch& patch);

} // namespace colisa::tiled
