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

    /// Each writes those edits, and returns a sentence for each. `place` is the object that it is,
    /// or is a copy of, in `theirs`. `angle` is that of its first shape when the two last agreed.
    std::vector<Message> writeOutline(ObjectEditor& editor, ObjectPlace place, const Scene& theirs,
                                      double angle) const;
    std::vector<Message> writeFields(ObjectEditor& editor, const ObjectPlace* place,
                                     const Scene& theirs) const;
};

} // namespace colisa::tiled
