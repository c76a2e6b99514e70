#include "formats/tiled/object_editor.hpp"

#include "formats/json_parser.hpp"
#include "formats/level/digests.hpp"

namespace colisa::tiled {
namespace {

/// Of the elements with those tags, at any depth, but not in a map's own tilesets.
std::int64_t highestIdIn(const Element& parent, std::initializer_list<std::string_view> tags) {
    std::int64_t highest = 0;
    for (const Element& child : parent.children) {
        if (std::ranges::count(tags, child.tag) > 0) {
            highest = std::max(highest, child.integer("id", 0, INT32_MAX));
        }
        highest = std::max(highest, child.tag == "tileset" ? 0 : highestIdIn(child, tags));
    }
    return highest;
}

/// The key under which a shape has its object's class.
std::string classKeyOf(const Shape& wanted, const Shape& current) {
    const auto hasNamesake = [](const Shape& shape) {
        return detailsIn(shape.unknown).types.contains("class") ||
               std::ranges::any_of(shape.properties, [](const RawMember& each) {
                   return each.key == classKey ||
                          (each.key == "class" && !each.json.starts_with('"'));
               });
    };
    return hasNamesake(wanted) || hasNamesake(current) ? classKey : "class";
}

} // namespace

ObjectEditor::ObjectEditor(std::string_view text, const Element& root, const Reading& reading)
    : m_root(root), m_projection(reading.projection),
      m_markup(text[text.find_first_of("<{")] == '<' ? xmlMarkup(text) : jsonMarkup(text)),
      m_destinations(reading.destinations.begin(), reading.destinations.end()) {
    if (!isSheet()) {
        m_lastObjectId =
            std::max(root.integer("nextobjectid", 0, INT32_MAX) - 1, highestIdIn(root, {"object"}));
        m_lastLayerId =
            std::max(root.integer("nextlayerid", 0, INT32_MAX) - 1,
                     highestIdIn(root, {"layer", "objectgroup", "imagelayer", "group"}));
    }
}

const Destination* ObjectEditor::destinationFor(const Shape& shape) {
    if (isSheet()) {
        const Vec2 middle = centerOf(boundsOf(shape.geometry));
        const auto nearest =
            std::ranges::min_element(m_destinations, {}, [&](const Destination& tile) {
                return length(middle - lowest(highest(middle, tile.area.min), tile.area.max));
            });
        return nearest == m_destinations.end() ? nullptr : &*nearest;
    }
    const auto named = [&](const std::string& name) {
        return std::ranges::find(m_destinations, name, &Destination::layer);
    };
    const std::string name =
        shape.layer.empty() && named({}) == m_destinations.end() ? "shapes" : shape.layer;
    return named(name) != m_destinations.end()
               ? &*named(name)
               : &m_destinations.emplace_back(Destination{name, nullptr, m_projection});
}

ObjectEditor::Group& ObjectEditor::groupOf(const Destination& destination) {
    const auto [entry, isNew] = m_groups.try_emplace(&destination);
    Group& group = entry->second;
    if (!isNew) {
        return group;
    }
    const Element* known = destination.tile && destination.element
                               ? destination.element->child("objectgroup")
                               : destination.element;
    if (known) {
        group = {known->position, highestIdIn(*known, {"object"})};
    } else if (destination.tile) {
        group.handle = m_markup->addCollisionGroup(
            destination.element ? destination.element->position
                                : m_markup->addTile(m_root.position, *destination.tile));
    } else {
        group.handle = m_markup->addObjectLayer(m_root.position);
        m_markup->setNumber(group.handle, "id", static_cast<double>(++m_lastLayerId), false);
        m_markup->setText(group.handle, "name", destination.layer, false);
        m_markup->setNumber(m_root.position, "nextlayerid", static_cast<double>(m_lastLayerId + 1),
                            !m_root.has("nextlayerid"));
    }
    return group;
}

std::pair<ObjectEditor::Handle, std::int64_t> ObjectEditor::add(const Destination& destination,
                                                                const Element* original) {
    Group& group = groupOf(destination);
    const Handle object = original ? m_markup->copyObject(original->position, group.handle)
                                   : m_markup->addObject(group.handle);
    const std::int64_t id = ++(isSheet() ? group.lastId : m_lastObjectId);
    m_markup->setNumber(object, "id", static_cast<double>(id), false);
    if (!original) {
        m_markup->setNumber(object, "x", 0, false);
        m_markup->setNumber(object, "y", 0, false);
    }
    if (m_root.has("nextobjectid")) {
        m_markup->setNumber(m_root.position, "nextobjectid", static_cast<double>(id + 1), false);
    }
    return {object, id};
}

ObjectEditor::Handle ObjectEditor::addWithId(const Destination& destination, std::int64_t id) {
    const Handle object = m_markup->addObject(groupOf(destination).handle);
    m_markup->setNumber(object, "id", static_cast<double>(id), false);
    m_lastObjectId = std::max(m_lastObjectId, id);
    return object;
}

void ObjectEditor::setAttribute(Handle object, const std::string& name, const std::string& value) {
    if (const std::optional<double> number = parseNumber(value); number && name != "template") {
        m_markup->setNumber(object, name, *number, false);
    } else {
        m_markup->setText(object, name, value, false);
    }
}

bool ObjectEditor::renameLayer(const std::string& from, const std::string& to) {
    const auto layer = std::ranges::find(m_destinations, from, &Destination::layer);
    if (layer == m_destinations.end() ||
        std::ranges::count(m_destinations, to, &Destination::layer) > 0) {
        return false;
    }
    layer->layer = to;
    m_markup->setText(layer->element->position, "name", to, false);
    return true;
}

ObjectEditor::Handle ObjectEditor::move(const Element& object, const Destination& destination) {
    remove(object);
    return m_markup->copyObject(object.position, groupOf(destination).handle);
}

void ObjectEditor::reshape(Handle object, const Element* written, const Refitted& from,
                           const Refitted& to) {
    // What an instance leaves out is its template's, and it takes a width only with a height.
    const bool isInstance = written && written->has("template");
    const auto differ = [](double before, double after) {
        return roundedForFile(before) != roundedForFile(after);
    };
    const auto put = [&](const char* name, double before, double after, bool mayOmit,
                         bool anyway = false) {
        if (differ(before, after) || anyway) {
            m_markup->setNumber(object, name, roundedForFile(after),
                                mayOmit && !isInstance && roundedForFile(after) == 0);
        }
    };
    const ObjectShape& was = from.shape;
    const ObjectShape& now = to.shape;
    const bool isResized = differ(was.size.x, now.size.x) || differ(was.size.y, now.size.y);
    put("gid", from.gid, to.gid, false);
    put("x", was.position.x, now.position.x, false);
    put("y", was.position.y, now.position.y, false);
    put("width", was.size.x, now.size.x, true,
        isResized && written && written->number("width") == 0);
    put("height", was.size.y, now.size.y, true,
        isResized && written && written->number("height") == 0);
    if (differ(was.rotation,
               now.rotation)) { // an angle needs more digits, since its error grows with size
        m_markup->setNumber(object, "rotation", roundedTo(13, now.rotation),
                            !isInstance && roundedForFile(now.rotation) == 0);
    }
    const auto tidy = [](const std::vector<Vec2>& points) {
        return mapped(points, [](Vec2 point) {
            return Vec2{roundedForFile(point.x), roundedForFile(point.y)};
        });
    };
    if (was.kind == now.kind && tidy(was.points) == tidy(now.points)) {
        return;
    }
    std::vector<Vec2> points = tidy(now.points);
    for (std::size_t index = 0; index < std::min(points.size(), was.points.size()); ++index) {
        const Vec2 old = was.points[index]; // one that has not moved keeps all its digits
        points[index] =
            differ(old.x, points[index].x) || differ(old.y, points[index].y) ? points[index] : old;
    }
    m_markup->setOutline(object, now.kind, points);
}

void ObjectEditor::setProperty(Handle object, const Element* written, const std::string& key,
                               const Shape& wanted, const Shape& current) {
    const RawMembers properties = propertiesWithMotion(wanted);
    const RawMember* property = findMember(properties, key);
    if (key == classKey || key == classKeyOf(wanted, current)) {
        // Tiled 1.9 called it "class", and the versions before and after "type".
        const bool isClass = written ? written->has("class") : m_root.attribute("version") == "1.9";
        const std::string text =
            property ? std::string(JsonParser().parse(property->json).text) : "";
        m_markup->setText(object, isClass ? "class" : "type", text, text.empty());
    } else if (!property) {
        m_markup->removeProperty(object, key);
    } else {
        PropertyTypes types = detailsIn(current.unknown).types;
        types.merge(detailsIn(wanted.unknown).types);
        // A float must stay a float when its new value happens to be whole.
        if (const RawMember* old = findMember(current.properties, key)) {
            types.try_emplace(key, impliedType(old->json));
        }
        m_markup->setProperty(object, *property, types);
    }
}

Markup::Written ObjectEditor::finish() {
    for (const Handle object : std::exchange(m_removed, {})) {
        m_markup->removeObject(object);
    }
    return m_markup->write();
}

} // namespace colisa::tiled
