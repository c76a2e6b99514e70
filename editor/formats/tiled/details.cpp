#include "formats/tiled/details.hpp"

#include "formats/json_parser.hpp"

namespace colisa::tiled {
namespace {

struct KeptAttribute {
    std::string_view owners; ///< Their tags, each between spaces.
    std::string_view name;
    std::string_view usual;
};

constexpr std::string_view layerTags = " layer objectgroup group ";
constexpr auto keptAttributes = std::to_array<KeptAttribute>({
    {" object layer objectgroup group ", "visible", "1"},
    {" object layer objectgroup group ", "opacity", "1"},
    {layerTags, "id", "0"},
    {layerTags, "locked", "0"},
    {layerTags, "tintcolor", ""},
    {layerTags, "mode", "normal"},
    {layerTags, "parallaxx", "1"},
    {layerTags, "parallaxy", "1"},
    {" objectgroup ", "draworder", "topdown"},
    {" group ", "name", ""},
    {" map ", "orientation", "orthogonal"},
    {" map ", "renderorder", "right-down"},
    {" map ", "width", "0"},
    {" map ", "height", "0"},
    {" map ", "tilewidth", "16"},
    {" map ", "tileheight", "16"},
    {" map ", "infinite", "0"},
    {" map ", "nextlayerid", "0"},
    {" map ", "nextobjectid", "0"},
    {" map ", "backgroundcolor", ""},
    {" map ", "parallaxoriginx", "0"},
    {" map ", "parallaxoriginy", "0"},
});

/// Returns the value as XML spells it. Returns nothing if the attribute is not one that is kept, or
/// should be a number and is not.
std::optional<std::string> keptValue(std::string_view name, std::string_view value) {
    const auto* const kept = std::ranges::find(keptAttributes, name, &KeptAttribute::name);
    if (kept == keptAttributes.end()) {
        return std::nullopt;
    }
    if (!parseNumber(kept->usual)) {
        return std::string(value);
    }
    if (value == "true" || value == "false") {
        return value == "true" ? "1" : "0";
    }
    const std::optional<double> number = parseNumber(value);
    return number && std::abs(*number) <= INT32_MAX ? std::optional(formatNumber(*number))
                                                    : std::nullopt;
}

RawMembers asStrings(const std::map<std::string, std::string>& texts) {
    RawMembers members;
    for (const auto& [key, text] : texts) {
        members.push_back({key, jsonString(text)});
    }
    return members;
}

/// Gives an object's members, and nothing for a value of any other type.
template <class Visit>
void forEachMemberOf(const JsonNode* node, const Visit& visit) {
    if (node && node->type == JsonNode::Object) {
        for (const JsonNode& member : *node) {
            visit(member);
        }
    }
}

Details detailsFromJson(const JsonNode& owner) {
    Details details;
    forEachMemberOf(owner.find("properties"),
                    [&](const JsonNode& member) { details.values.push_back(member.toMember()); });
    forEachMemberOf(owner.find("tiled"), [&](const JsonNode& member) {
        if (member.key == "types") {
            forEachMemberOf(
                &member, [&](const JsonNode& type) { details.types.emplace(type.key, type.text); });
        } else if (member.key == "groups" && member.type == JsonNode::Array) {
            for (const JsonNode& group : member) {
                details.groups.push_back(detailsFromJson(group));
            }
        } else if (const auto value = keptValue(member.key, member.text)) {
            details.attributes.emplace(member.key, *value);
        }
    });
    return details;
}

} // namespace

void keepAttributes(const Element& element, Attributes& attributes) {
    const std::string owner = ' ' + element.tag + ' ';
    for (const auto& [owners, name, usual] : keptAttributes) {
        if (!element.has(name) || owners.find(owner) == std::string_view::npos) {
            continue;
        }
        if (const auto value = keptValue(name, element.attribute(name)); value && value != usual) {
            attributes[std::string(name)] = *value;
        } else {
            attributes.erase(std::string(name));
        }
    }
}

Properties propertiesOf(const Element& element) {
    // On a layer or a map, JSON's "type" says what it is.
    const bool hasType = element.tag == "object" || element.tag == "tile";
    std::string name = element.attribute("class");
    name = name.empty() && hasType ? element.attribute("type") : name;
    Properties properties = element.properties;
    if (!name.empty()) {
        mergeProperties(properties, {{classKey, jsonString(name)}});
    }
    return properties;
}

Details detailsOf(Attributes attributes, const Properties& properties) {
    Details details{std::move(attributes), valuesOf(properties)};
    for (const Property& property : properties) {
        details.types.insert(property.types.begin(), property.types.end());
    }
    const auto namesake = std::ranges::find(details.values, "class", &RawMember::key);
    const auto own = std::ranges::find(details.values, classKey, &RawMember::key);
    if (namesake == details.values.end() && own != details.values.end()) {
        own->key = "class";
    } else if (namesake != details.values.end() && namesake->json.starts_with('"')) {
        details.types.emplace("class", "string"); // which tells it from a class
    }
    return details;
}

Details detailsOf(const Element& element) {
    Attributes attributes;
    keepAttributes(element, attributes);
    return detailsOf(std::move(attributes), propertiesOf(element));
}

RawMembers keysFor(const Details& details, bool withValues) {
    RawMembers tiled = asStrings(details.attributes);
    if (!details.types.empty()) {
        tiled.push_back({"types", jsonObject(asStrings(details.types))});
    }
    if (!details.groups.empty()) {
        const auto asJson = [](const Details& group) { return jsonObject(keysFor(group, true)); };
        tiled.push_back({"groups", '[' + listOf(mapped(details.groups, asJson)) + ']'});
    }
    RawMembers keys;
    if (withValues && !details.values.empty()) {
        keys.push_back({"properties", jsonObject(details.values)});
    }
    if (!tiled.empty()) {
        keys.push_back({"tiled", jsonObject(tiled)});
    }
    return keys;
}

Details detailsIn(const RawMembers& unknown) {
    if (unknown.empty()) {
        return {};
    }
    const std::string json = jsonObject(unknown);
    return detailsFromJson(JsonParser().parse(json));
}

Vec2 gridAround(const Scene& scene, Vec2 cellSize) {
    constexpr double mostCellsASide = 10'000;
    Vec2 reach{1, 1};
    scene.forEach([&](Slot /*slot*/, const Shape& shape) {
        const Aabb box = boundsOf(shape.geometry);
        reach = highest(reach, {box.max.x, -box.min.y});
    });
    return {std::min(std::ceil(reach.x / cellSize.x), mostCellsASide),
            std::min(std::ceil(reach.y / cellSize.y), mostCellsASide)};
}

} // namespace colisa::tiled
