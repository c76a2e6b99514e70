#include "formats/tiled/merge.hpp"

#include "scene/likeness.hpp"

namespace colisa::tiled {

ShapesById shapesById(const Scene& scene) {
    ShapesById shapes;
    scene.forEach([&](Slot /*slot*/, const Shape& shape) { shapes[shape.id] = &shape; });
    return shapes;
}

FieldChanges compareFields(const Shape& ours, const Shape& theirs, const ImportedShape& was) {
    const std::map<ShapeField, Digest> own = digestsOf(ours);
    const std::map<ShapeField, Digest> others = digestsOf(theirs);
    FieldChanges changes;
    for (const auto& [field, digest] : own) {
        const auto other = others.find(field);
        if ((other != others.end() && other->second == digest) ||
            (field.kind == ShapeField::Outline && isSameShape(ours.geometry, theirs.geometry))) {
            changes.agreed.push_back(field);
        } else if (!was.had(digest)) {
            const bool isUnchangedInFile =
                other == others.end() ? !was.had(digestOfKey(field.key)) : was.had(other->second);
            (isUnchangedInFile ? changes.ours : changes.conflicts).push_back(field);
        }
    }
    for (const auto& [field, digest] : others) {
        if (!own.contains(field) &&
            (was.had(digest) || was.had(digestOfKey(field.key)))) { // we took it away
            (was.had(digest) ? changes.ours : changes.conflicts).push_back(field);
        }
    }
    return changes;
}

bool isAsItWas(const Shape& shape, const ImportedShape& was) {
    const std::map<ShapeField, Digest> digests = digestsOf(shape);
    return was.had(digestOfKeys(digests)) && std::ranges::all_of(digests, [&](const auto& entry) {
               return entry.first.key == staticKey || was.had(entry.second);
           });
}

bool isTurnedOntoItself(const Shape& ours, const Shape& theirs, const ImportedShape& was) {
    return std::abs(std::remainder(angleOfBox(ours.geometry) - was.angle, 360)) > 45 &&
           isSameShape(ours.geometry, theirs.geometry) &&
           was.had(digestsOf(theirs).at({ShapeField::Outline}));
}

bool cameBack(const ShapeField& field, const Shape& ours, const Shape& theirs) {
    if (field.kind == ShapeField::Outline) {
        return isSameShape(ours.geometry, theirs.geometry);
    }
    return (field.kind == ShapeField::Layer && ours.layer.empty()) ||
           digestsOf(ours)[field] == digestsOf(theirs)[field];
}

ImportedShape recordOfBoth(const Shape& ours, const Shape& theirs,
                           const std::vector<ShapeField>& fields) {
    ImportedShape record = recordOf(ours);
    for (const auto& [field, digest] : digestsOf(theirs)) {
        if (std::ranges::count(fields, field) > 0 && !record.had(digest)) {
            record.fields.push_back(digest);
        }
    }
    return record;
}

void checkCells(const Source& source, ShapesById& shapes, Patch& patch) {
    for (const ImportedCells& run : source.origins->cells) {
        for (std::size_t index = 0; index < run.shapes.size(); ++index) {
            const ShapeId id = run.first + static_cast<ShapeId>(index);
            const auto taken = shapes.extract(id);
            if (taken && digestOfCell(*taken.mapped()) == run.shapes[index]) {
                continue;
            }
            const Message what = taken ? Message::tr("%1 was changed").arg(labelOf(*taken.mapped()))
                                       : Message::tr("shape %1 was deleted").arg(id);
            const std::optional<SourceTile> tile = source.tileOf(run, index);
            if (!tile) {
                patch.problems.push_back(Message::tr("%1, but it is a cell of a tile layer. Change "
                                                     "the cell, or its tileset, in Tiled")
                                             .arg(what));
                continue;
            }
            patch.problems.push_back(
                Message::tr("%1, but it is a cell of a tile layer, and its shape belongs to its "
                            "tileset. Open %2 to edit tile %3")
                    .arg(what, tile->tileset, tile->id));
            if (std::ranges::count(patch.tiles, tile->tileset, &SourceTile::tileset) == 0) {
                patch.tiles.push_back(*tile);
            }
        }
    }
}

void addNote(Patch& patch, Message note) {
    constexpr std::size_t mostNotes = 20;
    if (patch.notes.size() < mostNotes &&
        std::ranges::count(patch.notes, note.english(), &Message::english) == 0) {
        patch.notes.push_back(std::move(note));
    }
}

Message nameOfField(const ShapeField& field) {
    switch (field.kind) {
    case ShapeField::Outline:
        return Message::tr("the place or outline");
    case ShapeField::Name:
        return Message::tr("the name");
    case ShapeField::Layer:
        return Message::tr("the layer");
    default:
        return Message::tr("the property %1").arg(inQuotes(field.key));
    }
}

Message labelOf(const Shape& shape) {
    return shape.name.empty() ? Message::tr("shape %1").arg(shape.id)
                              : Message::tr("shape %1 %2").arg(shape.id, inQuotes(shape.name));
}

} // namespace colisa::tiled
