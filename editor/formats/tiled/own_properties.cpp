#include "formats/tiled/own_properties.hpp"

#include "common/overloaded.hpp"
#include "formats/import_checks.hpp"
#include "formats/json_parser.hpp"
#include "formats/level/digests.hpp"
#include "scene/validation.hpp"

#include <sstream>

namespace colisa::tiled {
namespace {

/// The numbers of a box, circle or capsule, in the order of its fields.
std::vector<double*> numbersOf(Geometry& geometry) {
    std::vector<double*> numbers;
    const auto add = Overloaded{[&](double& number) { numbers.push_back(&number); },
                                [&](Vec2& point) {
                                    numbers.push_back(&point.x);
                                    numbers.push_back(&point.y);
                                },
                                [](std::vector<Vec2>& /*points*/) {}};
    forEachField(geometry, [&](const char* /*key*/, auto& field) { add(field); });
    return numbers;
}

/// Writes a box, circle or capsule as a line of text, which exactGeometry reads back bit for bit.
std::string exactText(Geometry geometry) {
    std::string text = kindName(kindOf(geometry));
    for (const double* number : numbersOf(geometry)) {
        text += ' ' + formatNumber(*number);
    }
    return text;
}

std::optional<Geometry> exactGeometry(const std::string& text) {
    std::istringstream words(text);
    std::string word;
    words >> word;
    std::optional<Geometry> geometry = blankGeometry(word);
    if (!geometry || pointsOf(*geometry)) {
        return std::nullopt;
    }
    for (double* number : numbersOf(*geometry)) {
        *number = words >> word ? parseNumber(word).value_or(0) : 0;
    }
    return exactText(*geometry) == text ? geometry : std::nullopt;
}

/// Takes out the property if `use` accepts its value.
void take(RawMembers& properties, std::string_view key,
          const std::function<bool(const JsonNode&)>& use) {
    std::erase_if(properties, [&](const RawMember& property) {
        try {
            JsonParser parser;
            return property.key == key && use(parser.parse(property.json));
        } catch (const PlacedError&) {
            return false;
        }
    });
}

void takeNumber(RawMembers& properties, std::string_view key, double& number) {
    take(properties, key, [&](const JsonNode& value) {
        number = value.asNumber();
        return true;
    });
}

} // namespace

RawMembers propertiesFor(const Shape& shape, const ObjectShape& objectShape, bool idFits) {
    Shape marked = shape;
    if (!idFits) {
        setMember(marked.properties, {"colisa:id", jsonString(std::to_string(shape.id))});
    }
    RawMembers all = propertiesWithMotion(marked);
    if (!hasHoles(shape.geometry) &&
        geometryOf(objectShape, frameOf(objectShape, {})) != shape.geometry) {
        setMember(all, {"colisa:exact", jsonString(exactText(shape.geometry))});
    }
    return all;
}

RawMembers propertiesFor(const SceneInfo& info) {
    RawMembers own;
    std::string pairs;
    for (const auto& [a, b] : info.ignore) {
        pairs += (pairs.empty() ? "[" : ", [") + jsonString(a) + ", " + jsonString(b) + ']';
    }
    if (!pairs.empty()) {
        own.push_back({"colisa:ignore", jsonString('[' + pairs + ']')});
    }
    if (info.world) {
        own.push_back({"colisa:world", jsonString(exactText(info.world->box))});
    }
    return own;
}

std::optional<ShapeId> restore(Shape& shape, const ObjectShape* objectShape) {
    std::optional<ShapeId> id;
    if (std::ranges::none_of(shape.properties, [](const RawMember& each) {
            return each.key.starts_with("colisa:");
        })) {
        return id;
    }
    take(shape.properties, "colisa:id", [&](const JsonNode& value) {
        id = wholeNumber(value.text, std::nullopt);
        return id.has_value();
    });
    take(shape.properties, staticKey, [&](const JsonNode& value) {
        shape.isStatic = value.asBoolean() || shape.isStatic;
        return true;
    });
    takeNumber(shape.properties, "colisa:vx", shape.velocity.x);
    takeNumber(shape.properties, "colisa:vy", shape.velocity.y);
    takeNumber(shape.properties, "colisa:spin", shape.spin);

    // The exact numbers apply only if the object has not been edited since it was exported.
    take(shape.properties, "colisa:exact", [&](const JsonNode& value) {
        const std::optional<Geometry> exact = exactGeometry(value.asString());
        if (exact && objectShape && !problemWith(*exact) && objectShapeOf(*exact) == *objectShape) {
            shape.geometry = *exact;
        }
        return exact.has_value();
    });
    return id;
}

void restore(SceneInfo& info, RawMembers& properties) {
    take(properties, "colisa:ignore", [&](const JsonNode& value) {
        const std::string text = value.asString();
        JsonParser parser;
        decltype(info.ignore) pairs;
        for (const JsonNode& pair : parser.parse(text).asArray()) {
            if (pair.asArray().extent != 3) {
                return false;
            }
            pairs.push_back({(&pair)[1].asString(), (&pair)[2].asString()});
        }
        info.ignore = pairs;
        return true;
    });
    take(properties, "colisa:world", [&](const JsonNode& value) {
        const std::optional<Geometry> box = exactGeometry(value.asString());
        if (box && std::holds_alternative<Aabb>(*box) && !problemWith(*box)) {
            info.world = World{std::get<Aabb>(*box)};
        }
        return info.world.has_value();
    });
}

} // namespace colisa::tiled
