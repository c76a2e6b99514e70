#include "scene/roles.hpp"

#include "support/numbers.hpp"

namespace colisa {

bool isTrue(const RawMember& property) {
    constexpr auto words = std::to_array<std::string_view>(
        {"true", "\"true\"", "\"True\"", "\"TRUE\"", "\"yes\"", "\"Yes\"", "\"1\""});
    return std::ranges::count(words, property.json) > 0 ||
           parseNumber(property.json).value_or(0) != 0;
}

bool hasRole(const Shape& shape, std::string_view key) {
    const RawMember* property = findMember(shape.properties, key);
    return property && isTrue(*property);
}

void setRole(Shape& shape, const std::string& key, bool has) {
    if (has != hasRole(shape, key)) {
        removeMember(shape.properties, key);
        if (has) {
            shape.properties.push_back({key, "true"});
        }
    }
}

bool haveSameProperties(const Shape& a, const Shape& b) {
    const auto hasAllOf = [](const Shape& shape, const Shape& other) {
        return std::ranges::all_of(other.properties, [&](const RawMember& property) {
            if (property.key == sensorKey || property.key == oneWayKey) {
                return isTrue(property) == hasRole(shape, property.key);
            }
            return std::ranges::count(shape.properties, property) > 0;
        });
    };
    return a.properties == b.properties || (hasAllOf(a, b) && hasAllOf(b, a));
}

std::string classOrKindOf(const Shape& shape) {
    const RawMember* own = findMember(shape.properties, "class");
    const bool hasClass = own && own->json.starts_with('"');
    return hasClass ? own->json.substr(1, own->json.size() - 2) : kindName(kindOf(shape.geometry));
}

} // namespace colisa
