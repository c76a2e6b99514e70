#include "formats/tiled/planner.hpp"

#include "formats/tiled/deleted_objects.hpp"
#include "scene/likeness.hpp"

namespace colisa::tiled {

Planner::Planner(const Scene& scene, const Source& base, ObjectEditor& editor,
                 const Reading& theirs, std::set<std::string> putBack)
    : m_base(base), m_editor(editor), m_theirs(theirs), m_putBack(std::move(putBack)),
      m_ourLayers(scene), m_theirLayers(theirs.loaded.scene), m_newShapes(shapesById(scene)) {
    for (const auto& [key, place] : theirs.objects) {
        m_newInFile[key] = &place;
    }
}

Plan Planner::makePlan(Progress& progress) {
    checkCells(m_base, m_newShapes, m_plan.patch);
    const std::vector<Claim> claims = claimShapes();
    renameLayers(claims);
    addNewShapes(claims, progress); // first, so that a copy is of its original before any edit
    for (const Claim& claim : claims) {
        progress.check();
        mergeObject(claim);
    }
    m_plan.written = m_editor.finish();
    return std::move(m_plan);
}

const Shape& Planner::theirShape(const ObjectPlace& place, std::size_t index) const {
    return m_theirs.loaded.scene[place.shapes.at(index)];
}

Message Planner::labelOfObject(const ObjectPlace& place, const std::string& key) const {
    if (!place.element->has("id")) {
        return Message::tr("the object on line %1").arg(place.element->line);
    }
    const std::string id = place.element->attribute("id");
    const std::string& name = theirShape(place, 0).name;
    const std::string own = name.empty() ? id : id + ' ' + inQuotes(name);
    return m_editor.isSheet()
               ? Message::tr("tile %1, object %2").arg(key.substr(0, key.find('/')), own)
               : Message::tr("object %1").arg(own);
}

/// A layer that is static throughout, where the file has none of it so, was most likely made static
/// on importing. That is no edit of the map. And a tileset has no layers.
bool Planner::isWorthWriting(const ShapeField& field, const Shape& shape) const {
    if (field.key != staticKey) {
        return field.kind != ShapeField::Layer || !m_editor.isSheet();
    }
    const LayerTable::Entry& ours = *m_ourLayers.find(shape.layer);
    const LayerTable::Entry* theirs = m_theirLayers.find(shape.layer);
    return ours.shapes == 1 || ours.staticShapes < ours.shapes ||
           (theirs && theirs->staticShapes > 0);
}

/// Finds the edits for an object that has no record, by taking every field in which the shapes
/// differ as our change.
FieldChanges Planner::editsToMake(const Shape& shape, const Shape& theirs) const {
    FieldChanges changes = compareFields(shape, theirs, recordOf(theirs));
    std::erase_if(changes.ours,
                  [&](const ShapeField& field) { return !isWorthWriting(field, shape); });
    return changes;
}

/// Returns where the shape's object can go. If there is no such place, it adds a problem to the
/// patch and returns null.
const Destination* Planner::destinationFor(const Shape& shape) {
    const Destination* destination = m_editor.destinationFor(shape);
    if (!destination) {
        m_plan.patch.problems.push_back(
            Message::tr("%1 has no tile to belong to").arg(labelOf(shape)));
    } else if (destination->isTileLayer()) {
        m_plan.patch.problems.push_back(
            Message::tr(
                "%1 is on the tile layer %2, which can hold no objects. Move it to another layer")
                .arg(labelOf(shape), inQuotes(shape.layer)));
        return nullptr;
    }
    return destination;
}

bool Planner::hasLeftItsTile(const ObjectPlace& place, const Shape& shape) {
    if (!m_editor.isSheet() || isSameShape(shape.geometry, theirShape(place, 0).geometry)) {
        return false;
    }
    const Destination& tile = *m_editor.destinationFor(shape);
    const Vec2 middle = centerOf(boundsOf(shape.geometry));
    return tile.projection != place.projection && contains(tile.area, {middle, middle});
}

/// Takes a copy of that original out of the new shapes. Returns null if there is none left.
const Shape* Planner::takeCopyOf(ShapeId original) {
    while (const auto copy = m_copies.extract(original)) {
        if (const auto taken = m_newShapes.extract(copy.mapped())) {
            return taken.mapped();
        }
    }
    return nullptr;
}

/// A copy of a deleted object takes its place, so that cutting and pasting is only a move.
std::vector<Planner::Claim> Planner::claimShapes() {
    std::vector<Claim> claims;
    for (const ImportedObject& record : m_base.origins->objects) {
        if (record.isDeleted()) {
            m_plan.otherRecords.push_back(record);
            continue;
        }
        const auto found = m_newInFile.extract(record.key);
        Claim& claim = claims.emplace_back(Claim{record, found ? found.mapped() : nullptr});
        for (const ImportedShape& was : record.shapes) {
            if (const auto taken = m_newShapes.extract(was.id)) {
                claim.shapes.push_back(taken.mapped());
            }
        }
    }
    for (const auto& [id, shape] : m_newShapes) {
        m_copies.emplace(originalOf(*shape), id);
    }
    for (Claim& claim : claims) {
        const auto hasCopy = [&](const ImportedShape& was) {
            return m_copies.contains(was.original);
        };
        if (claim.place && claim.shapes.empty() &&
            std::ranges::all_of(claim.record.shapes, hasCopy)) {
            for (const ImportedShape& was : claim.record.shapes) {
                if (const Shape* copy = takeCopyOf(was.original)) {
                    claim.shapes.push_back(copy);
                }
            }
        }
    }
    return claims;
}

/// A layer was renamed if the scene no longer has it, and has put all its shapes on one new layer.
void Planner::renameLayers(const std::vector<Claim>& claims) {
    std::map<std::string, std::set<std::string>> wanted;
    for (const Claim& claim : claims) {
        if (!claim.place || claim.shapes.empty() || m_editor.isSheet()) {
            continue;
        }
        const Shape& theirs = theirShape(*claim.place, 0);
        if (!m_ourLayers.isInUse(theirs.layer)) {
            const FieldChanges changes =
                compareFields(*claim.shapes[0], theirs, claim.record.shapes[0]);
            const bool isOurs = std::ranges::count(changes.ours, ShapeField{ShapeField::Layer}) > 0;
            wanted[theirs.layer].insert(isOurs ? claim.shapes[0]->layer : std::string());
        }
    }
    for (const auto& [from, names] : wanted) {
        if (const std::string& to = *names.begin();
            names.size() == 1 && !to.empty() && m_editor.renameLayer(from, to)) {
            m_newLayerNames[from] = to;
            m_plan.patch.changes.push_back(
                Message::tr("the layer %1: named %2").arg(inQuotes(from), inQuotes(to)));
        }
    }
}

void Planner::addNewShapes(const std::vector<Claim>& claims, Progress& progress) {
    std::map<ShapeId, const Claim*> tileObjects; // by the originals of their shapes
    for (const Claim& claim : claims) {
        for (const ImportedShape& was : claim.record.shapes) {
            if (claim.record.tile != 0) {
                const Claim*& known = tileObjects[was.original];
                known = known && known->place ? known : &claim;
            }
        }
    }
    while (!m_newShapes.empty()) {
        progress.check();
        const Shape& shape = *m_newShapes.extract(m_newShapes.begin()).mapped();
        const auto original = tileObjects.find(originalOf(shape));
        if (findInFile(shape)) {
            continue;
        }
        if (original == tileObjects.end()) {
            addShape(shape);
        } else if (original->second->place) {
            addCopy(shape, *original->second);
        } else {
            m_plan.patch.problems.push_back(
                Message::tr("%1 is a copy of a tile object that is no longer in the file")
                    .arg(labelOf(shape)));
        }
    }
}

/// The file may have the new shape already, from an earlier write-back of this same scene.
bool Planner::findInFile(const Shape& shape) {
    const auto isAt = [&](const ObjectPlace& place, std::size_t index, const Shape& ours) {
        const Shape& theirs = theirShape(place, index);
        return ours.name == theirs.name &&
               (ours.layer == theirs.layer || ours.layer.empty() || m_editor.isSheet()) &&
               isSameShape(ours.geometry, theirs.geometry);
    };
    const auto found = std::ranges::find_if(
        m_newInFile, [&](const auto& entry) { return isAt(*entry.second, 0, shape); });
    if (found == m_newInFile.end()) {
        return false;
    }
    const ObjectPlace& place = *found->second;
    PlannedObject object{.handle = place.element->position,
                         .label = labelOfObject(place, found->first),
                         .shapes = {&shape}};
    m_newInFile.erase(found);
    for (std::size_t index = 1; index < place.shapes.size(); ++index) {
        const auto part = std::ranges::find_if(
            m_newShapes, [&](const auto& entry) { return isAt(place, index, *entry.second); });
        if (part != m_newShapes.end()) {
            object.shapes.push_back(m_newShapes.extract(part).mapped());
        }
    }
    for (std::size_t index = 0; index < object.shapes.size(); ++index) {
        object.changes.push_back(editsToMake(*object.shapes[index], theirShape(place, index)));
    }
    report(object.writeFields(m_editor, &place, m_theirs.loaded.scene));
    m_plan.objects.push_back(std::move(object));
    return true;
}

/// A copy of a tile object is one too. It needs a copy of each of the original's shapes.
void Planner::addCopy(const Shape& shape, const Claim& original) {
    const ObjectPlace& place = *original.place;
    const Message originalLabel = labelOfObject(place, original.record.key);
    PlannedObject object{
        .label = labelOf(shape), .destination = destinationFor(shape), .shapes = {&shape}};
    for (const ImportedShape& part : std::span(original.record.shapes).subspan(1)) {
        if (const Shape* copy = takeCopyOf(part.original)) {
            object.shapes.push_back(copy);
        }
    }
    if (originalOf(shape) != original.record.shapes[0].original ||
        object.shapes.size() != place.shapes.size()) {
        m_plan.patch.problems.push_back(
            Message::tr("%1 is a copy of only a part of %2").arg(object.label, originalLabel));
        return;
    }
    if (!object.destination) {
        return;
    }
    const auto [handle, id] = m_editor.add(*object.destination, place.element);
    object.handle = handle;
    for (std::size_t index = 0; index < object.shapes.size(); ++index) {
        object.changes.push_back(editsToMake(*object.shapes[index], theirShape(place, index)));
    }
    object.writeOutline(m_editor, place, m_theirs.loaded.scene, original.record.shapes[0].angle);
    object.writeFields(m_editor, &place, m_theirs.loaded.scene);
    m_plan.patch.changes.push_back(
        Message::tr("object %1: added to the layer %2, as a copy of %3")
            .arg(id, inQuotes(object.destination->layer), originalLabel));
    m_plan.objects.push_back(std::move(object));
}

void Planner::addShape(const Shape& shape) {
    if (m_base.origins->layout != m_theirs.loaded.scene.source.origins->layout) {
        m_plan.patch.problems.push_back(
            Message::tr(
                "The tileset's tiles have changed, so it is not clear which of them %1 belongs to")
                .arg(labelOf(shape)));
        return;
    }
    PlannedObject object{
        .label = labelOf(shape), .destination = destinationFor(shape), .shapes = {&shape}};
    if (!object.destination) {
        return;
    }
    const auto [handle, id] = m_editor.add(*object.destination, nullptr);
    object.handle = handle;
    FieldChanges& changes = object.changes.emplace_back();
    for (const auto& [field, digest] : digestsOf(shape)) {
        const bool isBlank = field.kind == ShapeField::Name && shape.name.empty();
        (isBlank || !isWorthWriting(field, shape) ? changes.agreed : changes.ours).push_back(field);
    }
    m_editor.reshape(handle, nullptr, {},
                     {objectShapeIn(shape.geometry, object.destination->projection)});
    object.writeFields(m_editor, nullptr, m_theirs.loaded.scene);
    const char* kind = kindName(kindOf(shape.geometry));
    const std::string own =
        shape.name.empty() ? std::to_string(id) : std::to_string(id) + ' ' + inQuotes(shape.name);
    m_plan.patch.changes.push_back(object.destination->tile
                                       ? Message::tr("tile %1, object %2: added (%3)")
                                             .arg(*object.destination->tile, own, kind)
                                       : Message::tr("object %1: added to the layer %2 (%3)")
                                             .arg(own, inQuotes(object.destination->layer), kind));
    m_plan.objects.push_back(std::move(object));
}

void Planner::mergeObject(const Claim& claim) {
    const auto& [record, place, shapes] = claim;
    const bool isUntouched = std::ranges::all_of(shapes, [&claim](const Shape* shape) {
        return std::ranges::any_of(
            claim.record.shapes, [&](const ImportedShape& was) { return isAsItWas(*shape, was); });
    });
    if (!place) {
        m_plan.otherRecords.push_back(record);
        if (!isUntouched) {
            m_plan.patch.problems.push_back(
                Message::tr("%1 was changed, but its object is no longer in the file")
                    .arg(labelOf(*shapes[0])));
        }
    } else if (shapes.empty()) {
        deleteObject(record, *place);
    } else if (shapes.size() < record.shapes.size()) {
        m_plan.patch.problems.push_back(
            Message::tr("%1: only some of its shapes were deleted, but they belong to its tile")
                .arg(labelOfObject(*place, record.key)));
    } else if (shapes.size() != place->shapes.size()) {
        m_plan.otherRecords.push_back(record);
        if (!isUntouched) {
            m_plan.patch.problems.push_back(
                Message::tr("%1 was changed here, and its tile has changed in the file")
                    .arg(labelOfObject(*place, record.key)));
        }
    } else if (!isUntouched && hasLeftItsTile(*place, *shapes[0])) {
        deleteObject(record, *place);
        addShape(*shapes[0]);
    } else {
        editObject(claim);
    }
}

void Planner::deleteObject(const ImportedObject& record, const ObjectPlace& place) {
    const Message label = labelOfObject(place, record.key);
    bool isUnchanged = place.gid == record.tile && place.shapes.size() <= record.shapes.size();
    for (std::size_t index = 0; isUnchanged && index < place.shapes.size(); ++index) {
        isUnchanged = isAsItWas(theirShape(place, index), record.shapes[index]);
    }
    if (!isUnchanged) {
        m_plan.patch.problems.push_back(
            Message::tr("%1 was deleted here, but has been changed in the file").arg(label));
        return;
    }
    m_editor.remove(*place.element);
    m_plan.patch.changes.push_back(Message::tr("%1: deleted").arg(label));
    if (!m_editor.isSheet()) {
        m_plan.otherRecords.push_back(recordOfDeleted(record, *place.element));
    }
}

void Planner::editObject(const Claim& claim) {
    const ObjectPlace& place = *claim.place;
    const bool isPutBack = m_putBack.contains(claim.record.key);
    PlannedObject object{.handle = place.element->position,
                         .label = labelOfObject(place, claim.record.key),
                         .shapes = claim.shapes};
    for (std::size_t index = 0; index < object.shapes.size(); ++index) {
        const Shape& shape = *object.shapes[index];
        const Shape& theirs = theirShape(place, index);
        FieldChanges& changes =
            object.changes.emplace_back(compareFields(shape, theirs, claim.record.shapes[index]));
        if (place.gid != 0 && isTurnedOntoItself(shape, theirs, claim.record.shapes[index])) {
            changes.ours.push_back({ShapeField::Outline}); // its picture shows the turn
        }
        const auto isLeftOut = [&](const ShapeField& field) {
            return !isWorthWriting(field, shape);
        };
        if (std::erase_if(changes.ours, isLeftOut) > 0 && !m_editor.isSheet() && !isPutBack) {
            addNote(m_plan.patch,
                    Message::tr("The whole layer %1 is static, which is not written into the map. "
                                "Choose Static for it when you open the map")
                        .arg(inQuotes(shape.layer)));
        }
        for (const ShapeField& field : changes.conflicts) {
            m_plan.patch.problems.push_back(
                Message::tr("%1: %2 was changed both here and in the file")
                    .arg(object.label, nameOfField(field)));
        }
        const auto renamed = m_newLayerNames.find(theirs.layer);
        if (object.hasEdit(ShapeField::Layer) && !object.destination &&
            (renamed == m_newLayerNames.end() || renamed->second != shape.layer)) {
            object.destination = destinationFor(shape);
        }
    }
    if (object.destination) {
        object.handle = m_editor.move(*place.element, *object.destination);
        m_plan.patch.changes.push_back(Message::tr("%1: moved to the layer %2")
                                           .arg(object.label, inQuotes(object.destination->layer)));
    }
    std::vector<Message> changes =
        object.writeOutline(m_editor, place, m_theirs.loaded.scene, claim.record.shapes[0].angle);
    std::ranges::copy(object.writeFields(m_editor, &place, m_theirs.loaded.scene),
                      std::back_inserter(changes));
    report(isPutBack ? std::vector{Message::tr("%1: put back").arg(object.label)} : changes);
    m_plan.objects.push_back(std::move(object));
}

void Planner::report(const std::vector<Message>& changes) {
    m_plan.patch.changes.insert(m_plan.patch.changes.end(), changes.begin(), changes.end());
}

} // namespace colisa::tiled
