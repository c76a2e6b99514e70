#include "formats/tiled/deleted_objects.hpp"

namespace colisa::tiled {
namespace {

constexpr std::array placingAttributes{"template", "gid", "x", "y", "width", "height", "rotation"};

/// The scene's shapes that are neither an object's nor a cell's, by their originals.
ShapesById unrecordedShapes(const Scene& scene, const Origins& origins) {
    ShapesById shapes = shapesById(scene);
    for (const ImportedObject& record : origins.objects) {
        for (const ImportedShape& was :
             record.isDeleted() ? std::span<const ImportedShape>() : record.shapes) {
            shapes.erase(was.id);
        }
    }
    ShapesById byOriginal;
    for (const auto& [id, shape] : shapes) {
        byOriginal.try_emplace(originalOf(*shape), shape);
    }
    return byOriginal;
}

} // namespace

ImportedObject recordOfDeleted(const ImportedObject& record, const Element& object) {
    ImportedObject deleted{
        .key = {}, .tile = record.tile, .whenDeleted = {{"id", object.attribute("id", "0")}}};
    for (const ImportedShape& was : record.shapes) {
        deleted.shapes.push_back({was.id, was.original, {}, was.angle});
    }
    for (const char* name : placingAttributes) {
        if (object.has(name)) {
            deleted.whenDeleted[name] = object.attribute(name);
        }
    }
    return deleted;
}

std::map<std::size_t, std::string> putBackObjects(const Scene& scene, const Origins& origins,
                                                  const Reading& theirs, ObjectEditor& editor) {
    std::map<std::size_t, std::string> keys;
    if (editor.isSheet() || std::ranges::none_of(origins.objects, &ImportedObject::isDeleted)) {
        return keys;
    }
    const ShapesById all = shapesById(scene);
    ShapesById wanted = unrecordedShapes(scene, origins);
    for (std::size_t index = 0; index < origins.objects.size(); ++index) {
        const ImportedObject& record = origins.objects[index];
        if (!record.isDeleted()) {
            continue;
        }
        const auto own = all.find(record.shapes[0].id);
        const auto copy = wanted.extract(record.shapes[0].original);
        const Shape* shape = copy ? copy.mapped() : nullptr;
        shape = own == all.end() ? shape : own->second;
        const Destination* layer = shape ? editor.destinationFor(*shape) : nullptr;
        if (!layer || layer->isTileLayer()) {
            continue;
        }
        const Element old{.tag = "object",
                          .attributes = {record.whenDeleted.begin(), record.whenDeleted.end()}};
        const double id = parseNumber(old.attribute("id")).value_or(0);
        const bool hasId = id >= 1 && id <= INT32_MAX;
        if (hasId && theirs.objects.contains(old.attribute("id"))) { // the file has it back already
            keys[index] = old.attribute("id");
            continue;
        }
        const auto oldId = static_cast<std::int64_t>(hasId ? id : 0);
        const auto [object, newId] =
            hasId ? std::pair(editor.addWithId(*layer, oldId), oldId) : editor.add(*layer, nullptr);
        for (const char* name : placingAttributes) {
            if (old.has(name)) {
                editor.setAttribute(object, name, old.attribute(name));
            }
        }
        keys[index] = std::to_string(newId);
    }
    return keys;
}

Origins withObjectsBack(Origins origins, const std::map<std::size_t, std::string>& keys,
                        const Reading& theirs) {
    for (const auto& [index, key] : keys) {
        ImportedObject& record = origins.objects[index];
        const auto place = theirs.objects.find(key);
        if (place == theirs.objects.end()) {
            continue;
        }
        record = {key, std::move(record.shapes), place->second.gid};
        for (std::size_t part = 0;
             part < std::min(record.shapes.size(), place->second.shapes.size()); ++part) {
            record.shapes[part].fields =
                recordOf(theirs.loaded.scene[place->second.shapes[part]]).fields;
        }
    }
    return origins;
}

void noteLostReferences(const Scene& scene, const Reading& before, const Reading& after,
                        Patch& patch) {
    scene.forEach([&](Slot /*slot*/, const Shape& shape) {
        for (const RawMember& property : shape.properties) {
            if (before.objects.contains(property.json) && !after.objects.contains(property.json) &&
                detailsIn(shape.unknown).types[property.key] == "object") {
                addNote(patch,
                        Message::tr("%1: %2 still names object %3, which is deleted")
                            .arg(labelOf(shape), nameOfField({ShapeField::Property, property.key}),
                                 property.json));
            }
        }
    });
}

} // namespace colisa::tiled
