#include "formats/tiled/planned_object.hpp"

#include "scene/likeness.hpp"

namespace colisa::tiled {

bool PlannedObject::hasEdit(ShapeField::Kind kind) const {
    return std::ranges::any_of(changes, [&](const FieldChanges& each) {
        return std::ranges::count(each.ours, kind, &ShapeField::kind) > 0;
    });
}

std::vector<Message> PlannedObject::writeOutline(ObjectEditor& editor, ObjectPlace place,
                                                 const Scene& theirs, double angle) const {
    const Refitted from{place.shape, place.gid};
    if (destination) { // the new layer may have another offset
        place.shape.position =
            destination->projection.inverse()(place.projection(place.shape.position));
        place.projection = destination->projection;
    }
    if (!hasEdit(ShapeField::Outline)) {
        editor.reshape(handle, place.element, from, {place.shape, place.gid});
        return {};
    }
    const Geometry current = boxNearAngle(theirs[place.shapes[0]].geometry, angle);
    const std::optional<Refitted> to = refitted(place, current, shapes[0]->geometry);
    if (!to) { // the check of the new text reports this
        return {};
    }
    editor.reshape(handle, place.element, from, *to);
    ObjectShape onlyMoved = from.shape;
    onlyMoved.position = to->shape.position;
    const auto placeOf = [](const ObjectShape& shape) {
        return '(' + formatNumber(roundedTo(8, roundedForFile(shape.position.x))) + ", " +
               formatNumber(roundedTo(8, roundedForFile(shape.position.y))) + ')';
    };
    const bool isMove = to->gid == from.gid &&
                        roundedForFile(to->shape.rotation) == roundedForFile(from.shape.rotation) &&
                        isSameShape(geometryOf(onlyMoved, frameOf(onlyMoved, {})),
                                    geometryOf(to->shape, frameOf(to->shape, {})));
    const auto sizeText = [](const ObjectShape& shape) {
        return formatNumber(roundedTo(8, shape.size.x)) + " x " +
               formatNumber(roundedTo(8, shape.size.y));
    };
    if (!isMove && to->shape.kind == from.shape.kind &&
        sizeText(to->shape) != sizeText(from.shape)) {
        return {Message::tr("%1: reshaped, from %2 to %3")
                    .arg(label, sizeText(from.shape), sizeText(to->shape))};
    }
    return {isMove ? Message::tr("%1: moved from %2 to %3")
                         .arg(label, placeOf(from.shape), placeOf(to->shape))
                   : Message::tr("%1: reshaped").arg(label)};
}

/// The name and the properties. A tile object has one set of these for all its shapes.
std::vector<Message> PlannedObject::writeFields(ObjectEditor& editor, const ObjectPlace* place,
                                                const Scene& theirs) const {
    std::vector<Message> sentences;
    std::set<ShapeField> written;
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        const Shape& shape = *shapes[index];
        for (const ShapeField& field : changes[index].ours) {
            if (field.kind == ShapeField::Outline || field.kind == ShapeField::Layer ||
                !written.insert(field).second) {
                continue;
            }
            if (field.kind == ShapeField::Name) {
                editor.rename(handle, shape.name);
                sentences.push_back(Message::tr("%1: named %2").arg(label, inQuotes(shape.name)));
                continue;
            }
            editor.setProperty(handle, place ? place->element : nullptr, field.key, shape,
                               place ? theirs[place->shapes.at(index)] : Shape());
            const RawMembers properties = propertiesWithMotion(shape);
            const RawMember* now = findMember(properties, field.key);
            sentences.push_back(
                !now ? Message::tr("%1: %2 was removed").arg(label, nameOfField(field))
                     : Message::tr("%1: %2 is now %3").arg(label, nameOfField(field), now->json));
        }
    }
    return sentences;
}

} // namespace colisa::tiled
