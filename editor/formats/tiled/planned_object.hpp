#pragma once

#include "formats/tiled/merge.hpp"
#include "formats/tiled/object_editor.hpp"

namespace colisa::tiled {

/// An object of the new text, and the scene's shapes that it stands for.
struct PlannedObject {
    Markup::Handle handle = 0;
    Message label{};
    const Destination* destination = nullptr; ///< Set if it is new to its layer.
    std::vector<const Shape*> shapes{};
    std::vector<FieldChanges> changes{}; ///< For each of those.

    /// Whether the scene has changed that kind of field in any of them.
    bool hasEdit(ShapeField::Kind kind) const;

    /// Each of these writes the scene's edits into the text, and returns a sentence for each edit.
    /// `place` is the object in `theirs` that this one is, or is a copy of. `angle` is its first
    /// shape's angle when the scene and the file last agreed.
    std::vector<Message> writeOutline(ObjectEditor& editor, ObjectPlace place, const Scene& theirs,
                                      double angle) const;
    std::vector<Message> writeFields(ObjectEditor& editor, const ObjectPlace* place,
                                     const Scene& theirs) const;
};

} // namespace colisa::tiled
