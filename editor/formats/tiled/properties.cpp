#include "formats/tiled/properties.hpp"

#include "support/message.hpp"

namespace colisa::tiled {
namespace {

/// The value may have been edited since the type was noted.
bool suitsType(const JsonNode& value, std::string_view type) {
    switch (value.type) {
    case JsonNode::Boolean:
        return type == "bool";
    case JsonNode::Number:
        return type == "float" ||
               ((type == "int" || type == "object") && value.number == std::floor(value.number));
    case JsonNode::String:
        return type == "string" || type == "color" || type == "file";
    case JsonNode::Array:
        return type == "list";
    case JsonNode::Object:
        return type == "class";
    default:
        return false;
    }
}

} // namespace

Property typedProperty(std::string key, std::string json, const std::string& type,
                       const std::string& customType, const Properties& parts) {
    PropertyTypes types;
    if (!customType.empty()) {
        types[key] = (type.empty() ? "string" : type) + ':' + customType;
    } else if (!type.empty() && type != impliedType(json)) {
        types[key] = type;
    }
    for (const Property& part : parts) {
        for (const auto& [path, partType] : part.types) {
            types[std::string(key).append("/").append(path)] = partType;
        }
    }
    return {std::move(key), std::move(json), std::move(types)};
}

std::string impliedType(std::string_view json) {
    if (json.starts_with('"')) {
        return "string";
    }
    if (json == "true" || json == "false") {
        return "bool";
    }
    const std::optional<double> number = parseNumber(json);
    if (!number) {
        return "";
    }
    const bool isInt =
        json.find_first_of(".eE") == std::string::npos && std::abs(*number) <= INT32_MAX;
    return isInt ? "int" : "float";
}

WrittenType typeToWrite(const std::string& path, const JsonNode& value, const PropertyTypes& types,
                        bool isPart) {
    const std::string noted = types.contains(path) ? types.at(path) : "";
    const std::size_t colon = noted.find(':');
    if (const std::string type = noted.substr(0, colon); suitsType(value, type)) {
        return {type, colon == std::string::npos ? "" : noted.substr(colon + 1)};
    }
    if (isPart && (value.type == JsonNode::Array || value.type == JsonNode::Object)) {
        return {value.type == JsonNode::Array ? "list" : "class"};
    }
    return {impliedType(value.toJson())};
}

void mergeProperties(Properties& properties, const Properties& more) {
    std::map<std::string, std::size_t> places;
    for (std::size_t place = 0; place < properties.size() && !more.empty(); ++place) {
        places[properties[place].key] = place;
    }
    for (const Property& property : more) {
        const auto [entry, isNew] = places.emplace(property.key, properties.size());
        if (isNew) {
            properties.push_back(property);
        } else {
            properties[entry->second] = property;
        }
    }
}

RawMembers valuesOf(const Properties& properties) {
    return mapped(properties, [](const Property& each) { return RawMember{each.key, each.json}; });
}

std::string listJson(const Properties& items) {
    return '[' + listOf(mapped(items, &Property::json)) + ']';
}

} // namespace colisa::tiled
