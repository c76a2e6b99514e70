// The three-way comparison for writing back. "Ours" is the scene, "theirs" is the file as it is
// now, and the scene's origins record how both were when they last agreed.
#pragma once

#include "formats/level/digests.hpp"
#include "formats/write_back.hpp"

namespace colisa::tiled {

/// The scene's shapes that nothing has yet accounted for, by id.
using ShapesById = std::map<ShapeId, const Shape*>;

ShapesById shapesById(const Scene& scene);

struct FieldChanges {
    std::vector<ShapeField> ours{};      ///< Changed only in the scene, and so to be written.
    std::vector<ShapeField> conflicts{}; ///< Changed in both, and differently.
    std::vector<ShapeField> agreed{};
};

FieldChanges compareFields(const Shape& ours, const Shape& theirs, const ImportedShape& was);

/// Whether the shape's fields are exactly those that were recorded. Whether it is static is
/// ignored.
bool isAsItWas(const Shape& shape, const ImportedShape& was);

/// Whether ours is a box that was turned so as to cover the same points, while theirs is as it was.
bool isTurnedOntoItself(const Shape& ours, const Shape& theirs, const ImportedShape& was);

/// Whether a field that was written reads back as it is in the scene.
bool cameBack(const ShapeField& field, const Shape& ours, const Shape& theirs);

/// A record of our shape, which also has those fields as theirs has them.
ImportedShape recordOfBoth(const Shape& ours, const Shape& theirs,
                           const std::vector<ShapeField>& fields);

/// Takes the cells' shapes out of `shapes`, and gives the patch a problem for each that was edited.
void checkCells(const Source& source, ShapesById& shapes, Patch& patch);

/// Adds the note, unless the patch has it already or has too many.
void addNote(Patch& patch, Message note);

/// Such as `the property "friction"`.
Message nameOfField(const ShapeField& field);

/// Such as `shape 4 "door"`.
Message labelOf(const Shape& shape);

} // namespace colisa::tiled
