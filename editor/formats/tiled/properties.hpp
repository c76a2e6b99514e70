// Tiled's custom properties, which have types that JSON's values do not show.
#pragma once

#include "formats/json_parser.hpp"

#include <map>

namespace colisa::tiled {

/// Tiled's types, such as "color", or "int:Direction" for a type of the user's. A member of a class
/// or an item of a list is known by its path, as in "stats/speed" or "route/0". A type that follows
/// from the value is left out.
using PropertyTypes = std::map<std::string, std::string>;

struct Property {
    std::string key;
    std::string json;
    PropertyTypes types{}; ///< Of itself and its parts, by paths that start with its key.
};
using Properties = std::vector<Property>;

/// An element's class is held among its properties, under this key.
inline constexpr const char* classKey = "tiled:class";

/// `parts` are the members of a class, or the items of a list with their numbers as keys.
Property typedProperty(std::string key, std::string json, const std::string& type,
                       const std::string& customType, const Properties& parts = {});

/// The type that Tiled would give a value if it had to guess. Empty for a list or an object.
std::string impliedType(std::string_view json);

struct WrittenType {
    std::string type;         ///< Empty for a value that Tiled has no type for.
    std::string customType{}; ///< The user's own, if any.
};

/// The type that was noted for the value, if that still suits it, or else the one that it implies.
/// `isPart` says that the value is inside a class or a list.
WrittenType typeToWrite(const std::string& path, const JsonNode& value, const PropertyTypes& types,
                        bool isPart);

/// Adds `more`, which replace any of the same key.
void mergeProperties(Properties& properties, const Properties& more);

RawMembers valuesOf(const Properties& properties);
std::string listJson(const Properties& items);

} // namespace colisa::tiled
