// Decides what each object's edits are, and makes them.
#include "formats/tiled/patcher.hpp"
#include "scene/likeness.hpp"

namespace colisa::tiled {
namespace {

bool hasKind(const std::vector<ShapeField>& fields, ShapeField::Kind kind) {
    return std::ranges::count(fields, kind, &ShapeField::kind) > 0;
}

/// For a new object: all that the shape has and `other` lacks, and the reverse.
FieldChanges differencesFrom(const Shape& shape, const Shape& other) {
    return compareFields(shape, other, recordOf(other));
}

} // namespace

const Shape& Patcher::theirShape(const ObjectPlace& place, std::size_t index) const {
    return m_theirs.loaded.scene[place.shapes.at(index)];
}

Message Patcher::labelOfObject(const ObjectPlace& place, const std::string& key) const {
    const std::string id = place.element->attribute("id", "?");
    const std::string& name = theirShape(place, 0).name;
    const std::string own = name.empty() ? id : id + ' ' + inQuotes(name);
    return m_editor.isSheet()
               ? Message::tr("tile %1, object %2").arg(key.substr(0, key.find('/')), own)
               : Message::tr("object %1").arg(own);
}

/// A layer that is static throughout was most likely made so on importing, which is no edit of the
/// map. And a tileset has no layers.
bool Patcher::isWorthWriting(const ShapeField& field, const Shape& shape) const {
    const LayerTable::Entry& layer = *m_layers.find(shape.layer);
    const bool isByLayer = layer.shapes > 1 && layer.staticShapes == layer.shapes;
    return !(field.key == "colisa:static" && isByLayer) &&
           !(field.kind == ShapeField::Layer && m_editor.isSheet());
}

/// Null, with a problem, if it has none.
const Destination* Patcher::destinationFor(const Shape& shape) {
    const Destination* destination = m_editor.destinationFor(shape);
    if (!destination) {
        m_patch.problems.push_back(Message::tr("%1 has no tile to belong to").arg(labelOf(shape)));
    } else if (destination->element && destination->element->tag == "layer") {
        m_patch.problems.push_back(
            Message::tr(
                "%1 is on the tile layer %2, which can hold no objects. Move it to another layer")
                .arg(labelOf(shape), inQuotes(shape.layer)));
        return nullptr;
    }
    return destination;
}

bool Patcher::hasLeftItsTile(const ObjectPlace& place, const Shape& shape) {
    if (!m_editor.isSheet() || isSameShape(shape.geometry, theirShape(place, 0).geometry)) {
        return false;
    }
    const Destination& tile = *m_editor.destinationFor(shape);
    const Vec2 middle = centerOf(boundsOf(shape.geometry));
    return tile.projection != place.projection && contains(tile.area, {middle, middle});
}

void Patcher::mergeObject(const ImportedObject& object) {
    std::vector<const Shape*> shapes;
    bool isUntouched = true;
    for (const ImportedShape& was : object.shapes) {
        if (const auto taken = m_unclaimed.extract(was.id)) {
            shapes.push_back(taken.mapped());
            isUntouched = isUntouched && isAsItWas(*taken.mapped(), was);
        }
    }
    const auto found = m_theirs.objects.find(object.key);
    m_strangers.erase(object.key);
    if (found == m_theirs.objects.end()) {
        m_keptRecords.push_back(object);
        if (!isUntouched) {
            m_patch.problems.push_back(
                Message::tr("%1 was changed, but its object is no longer in the file")
                    .arg(labelOf(*shapes[0])));
        }
        return;
    }
    const ObjectPlace& place = found->second;
    if (shapes.empty()) {
        deleteObject(object, place);
    } else if (shapes.size() < object.shapes.size()) {
        m_patch.problems.push_back(
            Message::tr("%1: only some of its shapes were deleted, but they belong to its tile")
                .arg(labelOfObject(place, object.key)));
    } else if (shapes.size() != place.shapes.size()) {
        m_keptRecords.push_back(object);
        if (!isUntouched) {
            m_patch.problems.push_back(
                Message::tr("%1 was changed here, and its tile has changed in the file")
                    .arg(labelOfObject(place, object.key)));
        }
    } else if (!isUntouched && hasLeftItsTile(place, *shapes[0])) {
        deleteObject(object, place);
        m_unclaimed[shapes[0]->id] = shapes[0];
    } else {
        editObject(object, place, std::move(shapes));
    }
}

void Patcher::deleteObject(const ImportedObject& object, const ObjectPlace& place) {
    const Message label = labelOfObject(place, object.key);
    for (std::size_t index = 0; index < place.shapes.size(); ++index) {
        if (index >= object.shapes.size() ||
            !isAsItWas(theirShape(place, index), object.shapes[index])) {
            m_patch.problems.push_back(
                Message::tr("%1 was deleted here, but has been changed in the file").arg(label));
            return;
        }
    }
    m_editor.remove(*place.element);
    m_patch.changes.push_back(Message::tr("%1: deleted").arg(label));
    if (place.gid !=
        0) { // should an undo bring its shapes back, they must not become a plain object
        m_keptRecords.push_back({object.key, mapped(object.shapes, [](const ImportedShape& was) {
                                     return ImportedShape{was.id};
                                 })});
    }
}

void Patcher::editObject(const ImportedObject& object, const ObjectPlace& place,
                         std::vector<const Shape*> shapes) {
    Tracked tracked{.handle = place.element->position,
                    .label = labelOfObject(place, object.key),
                    .shapes = std::move(shapes)};
    for (std::size_t index = 0; index < tracked.shapes.size(); ++index) {
        const Shape& shape = *tracked.shapes[index];
        FieldChanges& changes = tracked.changes.emplace_back(
            compareFields(shape, theirShape(place, index), object.shapes[index]));
        std::erase_if(changes.ours,
                      [&](const ShapeField& field) { return !isWorthWriting(field, shape); });
        for (const ShapeField& field : changes.conflicts) {
            m_patch.problems.push_back(Message::tr("%1: %2 was changed both here and in the file")
                                           .arg(tracked.label, nameOfField(field)));
        }
        if (hasKind(changes.ours, ShapeField::Layer) && !tracked.destination) {
            tracked.destination = destinationFor(shape);
        }
    }
    if (tracked.destination) {
        tracked.handle = m_editor.move(*place.element, *tracked.destination);
        m_patch.changes.push_back(Message::tr("%1: moved to the layer %2")
                                      .arg(tracked.label, inQuotes(tracked.destination->layer)));
    }
    writeOutline(tracked, place, true);
    writeFields(tracked, &place, true);
    m_tracked.push_back(std::move(tracked));
}

void Patcher::writeOutline(const Tracked& tracked, ObjectPlace place, bool reports) {
    const Refitted from{place.shape, place.gid};
    if (tracked.destination) { // the new layer may have another offset
        place.shape.position =
            tracked.destination->projection.inverse()(place.projection(place.shape.position));
        place.projection = tracked.destination->projection;
    }
    const bool isReshaped = std::ranges::any_of(tracked.changes, [](const FieldChanges& each) {
        return hasKind(each.ours, ShapeField::Outline);
    });
    const std::optional<Refitted> to =
        isReshaped ? refitted(place, theirShape(place, 0).geometry, tracked.shapes[0]->geometry)
                   : Refitted{place.shape, place.gid};
    if (!to) { // which reading the new text will show
        return;
    }
    m_editor.reshape(tracked.handle, place.element, from, *to);
    if (!isReshaped || !reports) {
        return;
    }
    ObjectShape onlyMoved = from.shape;
    onlyMoved.position = to->shape.position;
    const auto placeOf = [](const ObjectShape& shape) {
        return '(' + formatNumber(roundedTo(8, tidied(shape.position.x))) + ", " +
               formatNumber(roundedTo(8, tidied(shape.position.y))) + ')';
    };
    const bool isMove =
        to->gid == from.gid && isSameShape(geometryOf(onlyMoved, frameOf(onlyMoved, {})),
                                           geometryOf(to->shape, frameOf(to->shape, {})));
    m_patch.changes.push_back(isMove
                                  ? Message::tr("%1: moved from %2 to %3")
                                        .arg(tracked.label, placeOf(from.shape), placeOf(to->shape))
                                  : Message::tr("%1: reshaped").arg(tracked.label));
}

/// The name and the properties. A tile object has one set of these for all its shapes.
void Patcher::writeFields(const Tracked& tracked, const ObjectPlace* place, bool reports) {
    std::set<ShapeField> written;
    for (std::size_t index = 0; index < tracked.shapes.size(); ++index) {
        const Shape& shape = *tracked.shapes[index];
        for (const ShapeField& field : tracked.changes[index].ours) {
            if (field.kind == ShapeField::Outline || field.kind == ShapeField::Layer ||
                !written.insert(field).second) {
                continue;
            }
            Message change = Message::tr("%1: named %2").arg(tracked.label, inQuotes(shape.name));
            if (field.kind == ShapeField::Name) {
                m_editor.rename(tracked.handle, shape.name);
            } else {
                m_editor.setProperty(tracked.handle, place ? place->element : nullptr, field.key,
                                     shape, place ? theirShape(*place, index) : Shape());
                const RawMembers properties = propertiesWithMotion(shape);
                const auto now = std::ranges::find(properties, field.key, &RawMember::key);
                change =
                    now == properties.end()
                        ? Message::tr("%1: %2 was removed").arg(tracked.label, nameOfField(field))
                        : Message::tr("%1: %2 is now %3")
                              .arg(tracked.label, nameOfField(field), now->json);
            }
            if (reports) {
                m_patch.changes.push_back(change);
            }
        }
    }
}

/// The file may have the new shape already, from an earlier write-back of this same scene.
bool Patcher::adoptTwin(const Shape& shape) {
    const auto isTwin = [&](const ObjectPlace& place, std::size_t index, const Shape& ours) {
        const Shape& theirs = theirShape(place, index);
        return ours.name == theirs.name &&
               (ours.layer == theirs.layer || ours.layer.empty() || m_editor.isSheet()) &&
               isSameShape(ours.geometry, theirs.geometry);
    };
    for (const auto& [key, place] : m_strangers) {
        if (!isTwin(*place, 0, shape)) {
            continue;
        }
        Tracked tracked{.handle = place->element->position,
                        .label = labelOfObject(*place, key),
                        .shapes = {&shape}};
        for (std::size_t index = 1; index < place->shapes.size(); ++index) {
            const auto part = std::ranges::find_if(m_unclaimed, [&, at = place](const auto& entry) {
                return isTwin(*at, index, *entry.second);
            });
            if (part != m_unclaimed.end()) {
                tracked.shapes.push_back(m_unclaimed.extract(part).mapped());
            }
        }
        for (std::size_t index = 0; index < tracked.shapes.size(); ++index) {
            tracked.changes.push_back(
                {.agreed =
                     differencesFrom(*tracked.shapes[index], theirShape(*place, index)).agreed});
        }
        m_tracked.push_back(std::move(tracked));
        m_strangers.erase(std::string(key));
        return true;
    }
    return false;
}

/// A copy of a tile object is one too. It needs a copy of each of the original's shapes.
void Patcher::addCopy(const Shape& shape, const ImportedObject& original) {
    const ObjectPlace& place = m_theirs.objects.at(original.key);
    Tracked tracked{.destination = destinationFor(shape), .shapes = {&shape}};
    for (const ImportedShape& part : std::span(original.shapes).subspan(1)) {
        const auto copy = std::ranges::find_if(
            m_unclaimed, [&](const auto& entry) { return originalOf(*entry.second) == part.id; });
        if (copy != m_unclaimed.end()) {
            tracked.shapes.push_back(m_unclaimed.extract(copy).mapped());
        }
    }
    if (originalOf(shape) != original.shapes[0].id ||
        tracked.shapes.size() != place.shapes.size()) {
        m_patch.problems.push_back(Message::tr("%1 is a copy of only a part of %2")
                                       .arg(labelOf(shape), labelOfObject(place, original.key)));
        return;
    }
    if (!tracked.destination) {
        return;
    }
    const auto [handle, id] = m_editor.add(*tracked.destination, place.element);
    tracked.handle = handle;
    tracked.label = labelOf(shape);
    for (std::size_t index = 0; index < tracked.shapes.size(); ++index) {
        const Shape& part = *tracked.shapes[index];
        std::erase_if(
            tracked.changes.emplace_back(differencesFrom(part, theirShape(place, index))).ours,
            [&](const ShapeField& field) { return !isWorthWriting(field, part); });
    }
    writeOutline(tracked, place, false);
    writeFields(tracked, &place, false);
    m_patch.changes.push_back(
        Message::tr("object %1: added to the layer %2, as a copy of %3")
            .arg(id, inQuotes(tracked.destination->layer), labelOfObject(place, original.key)));
    m_tracked.push_back(std::move(tracked));
}

void Patcher::addShape(const Shape& shape) {
    Tracked tracked{
        .label = labelOf(shape), .destination = destinationFor(shape), .shapes = {&shape}};
    if (!tracked.destination) {
        return;
    }
    const auto [handle, id] = m_editor.add(*tracked.destination, nullptr);
    tracked.handle = handle;
    FieldChanges& changes = tracked.changes.emplace_back();
    for (const auto& [field, digest] : digestsOf(shape)) {
        const bool isBlank = field.kind == ShapeField::Name && shape.name.empty();
        (isBlank || !isWorthWriting(field, shape) ? changes.agreed : changes.ours).push_back(field);
    }
    m_editor.reshape(handle, nullptr, {},
                     {objectShapeIn(shape.geometry, tracked.destination->projection)});
    writeFields(tracked, nullptr, false);
    const char* kind = kindName(kindOf(shape.geometry));
    const std::string own =
        shape.name.empty() ? std::to_string(id) : std::to_string(id) + ' ' + inQuotes(shape.name);
    m_patch.changes.push_back(tracked.destination->tile
                                  ? Message::tr("tile %1, object %2: added (%3)")
                                        .arg(*tracked.destination->tile, own, kind)
                                  : Message::tr("object %1: added to the layer %2 (%3)")
                                        .arg(own, inQuotes(tracked.destination->layer), kind));
    m_tracked.push_back(std::move(tracked));
}

} // namespace colisa::tiled
