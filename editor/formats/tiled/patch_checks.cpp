#include "formats/tiled/patch_checks.hpp"

#include "scene/likeness.hpp"

namespace colisa::tiled {
namespace {

/// Why a field did not come back as it was written.
Message whyLost(const ShapeField& field, const Shape& shape, const ObjectPlace& place) {
    if (field.kind == ShapeField::Outline && place.gid != 0) {
        return Message::tr("a tile object can be moved, turned and stretched, but only with all "
                           "its shapes, since they belong to its tileset. It cannot be merged or "
                           "split, so if you have fixed a seam, undo that");
    }
    if (field.kind == ShapeField::Layer && place.shapes.size() > 1) {
        return Message::tr("all the shapes of a tile object must be on one layer");
    }
    if (field.kind == ShapeField::Outline && hasHoles(shape.geometry)) {
        return Message::tr("Tiled has no holes. Split it into convex pieces first");
    }
    if (field.kind == ShapeField::Outline) {
        return place.projection.x != Vec2{1, 0}
                   ? Message::tr(
                         "an isometric grid stretches round shapes. Convert it to a polygon")
                   : Message::tr("Tiled cannot give this object that outline");
    }
    const bool isRemoval =
        !digestsOf(shape).contains(field) || (field.kind == ShapeField::Name && shape.name.empty());
    return (isRemoval
                ? Message::tr("%1 comes from its template or its tile, and cannot be removed here")
                : Message::tr("Tiled cannot hold %1 as it is"))
        .arg(nameOfField(field));
}

/// The file's numbers may be a little rounded, so the record has both sides' digests of each field
/// in which they now agree.
ImportedObject verifyObject(const PlannedObject& object, const std::string& key,
                            const Reading& after, Patch& patch) {
    const ObjectPlace& place = after.objects.at(key);
    ImportedObject record{.key = key, .tile = place.gid};
    std::set<ShapeField> lost;
    for (std::size_t index = 0; index < object.shapes.size(); ++index) {
        const Shape& ours = *object.shapes[index];
        const Shape& theirs = after.loaded.scene[place.shapes.at(index)];
        const FieldChanges& changes = object.changes[index];
        std::vector<ShapeField> wanted = changes.ours;
        for (const ShapeField::Kind kind : {ShapeField::Outline, ShapeField::Layer}) {
            if (object.hasEdit(kind)) { // so its other shapes must have gone with it
                wanted.push_back({kind});
            }
        }
        for (const ShapeField& field : wanted) {
            if (!cameBack(field, ours, theirs) && lost.insert(field).second) {
                patch.problems.push_back(
                    Message::tr("%1: %2").arg(object.label, whyLost(field, ours, place)));
            }
        }
        wanted.insert(wanted.end(), changes.agreed.begin(), changes.agreed.end());
        record.shapes.push_back(recordOfBoth(ours, theirs, wanted));
    }
    if (object.hasEdit(ShapeField::Outline) && place.shape.kind == ObjectShape::Capsule) {
        addNote(patch,
                Message::tr(
                    "Tiled has capsules from version 1.12; an older one shows their rectangles"));
    }
    return record;
}

struct Tally {
    std::size_t alike = 0;
    std::size_t all = 0;
};

/// Counts the file's shapes that the scene has too. It is for a scene that records no origins, and
/// so compares only ids and layers.
Tally tallyShapes(const ShapesById& ours, const Scene& theirs) {
    Tally tally{.all = theirs.size()};
    theirs.forEach([&](Slot /*slot*/, const Shape& shape) {
        tally.alike += ours.contains(shape.id) && ours.at(shape.id)->layer == shape.layer ? 1 : 0;
    });
    return tally;
}

/// An object is alike if the file has its outline as it was, or as it is.
Tally tallyObjects(const ShapesById& ours, const Origins& origins, const Reading& theirs) {
    Tally tally;
    for (const ImportedObject& record : origins.objects) {
        tally.all += record.isDeleted() ? 0 : 1;
        const auto found = theirs.objects.find(record.key);
        if (found == theirs.objects.end()) {
            continue;
        }
        const ImportedShape& was = record.shapes[0];
        const Shape& other = theirs.loaded.scene[found->second.shapes[0]];
        const bool isAlike =
            was.had(digestsOf(other).at({ShapeField::Outline})) ||
            (ours.contains(was.id) && isSameShape(ours.at(was.id)->geometry, other.geometry));
        tally.alike += isAlike ? 1 : 0;
    }
    return tally;
}

} // namespace

/// Written into another file, a scene could wreck it. A file at another path is taken for a copy if
/// at least half of the objects are in it. With one object or none, the rest of it may decide.
void checkResemblance(const Scene& scene, const Reading& theirs, const QString& target) {
    const QString origin = QString::fromStdString(scene.source.file);
    if (isSameFile(origin, target)) {
        return;
    }
    if (origin.endsWith(".world", Qt::CaseInsensitive)) {
        throw Error(Message::tr("The scene is a whole world, which no one map can take. Open %1 by "
                                "itself to edit it")
                        .arg(target.toStdString()));
    }
    const Origins& own = *scene.source.origins;
    const Origins& other = *theirs.loaded.scene.source.origins;
    const auto [alike, all] = origin.isEmpty() ? tallyShapes(shapesById(scene), theirs.loaded.scene)
                                               : tallyObjects(shapesById(scene), own, theirs);
    const bool isOfItsKind = origin.isEmpty() || (own.layout != 0) == (other.layout != 0);
    const bool isCopy = (2 * alike >= all && (all > 0 || origin.isEmpty())) ||
                        (all <= 1 && own.backdrop == other.backdrop);
    if (!isOfItsKind || !isCopy) {
        throw Error(
            (all == 0
                 ? Message::tr("The scene does not seem to come from %1, which has other layers or "
                               "cells. Nothing was written")
                       .arg(target.toStdString())
                 : Message::tr("The scene does not seem to come from %1: only %2 of %3 shapes are "
                               "in both. Nothing was written")
                       .arg(target.toStdString(), alike, all)));
    }
}

std::vector<ImportedObject> verifyPlan(Plan& plan, const Reading& after) {
    std::map<std::size_t, const std::string*> keys;
    for (const auto& [key, place] : after.objects) {
        keys[place.element->position] = &key;
    }
    std::vector<ImportedObject> records = plan.otherRecords;
    for (const PlannedObject& object : plan.objects) {
        const auto key = keys.find(plan.written.positions.at(object.handle));
        if (key == keys.end()) {
            plan.patch.problems.push_back(
                Message::tr("%1: %2").arg(object.label, whyLost({}, *object.shapes[0], {})));
        } else {
            records.push_back(verifyObject(object, *key->second, after, plan.patch));
        }
    }
    return records;
}

} // namespace colisa::tiled
