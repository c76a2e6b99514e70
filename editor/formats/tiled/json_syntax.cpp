#include "formats/json_parser.hpp"
#include "formats/point_lists.hpp"
#include "formats/tiled/element.hpp"

namespace colisa::tiled {
namespace {

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}

bool isLeftAsText(const JsonNode& node) {
    return node.type == JsonNode::Array && node.extent == 1 &&
           node.text.find_first_of("0123456789") < node.text.size();
}

/// A property may be called "data" too. Parsing again turns an array left as text into elements.
std::string jsonOf(const JsonNode& node) {
    const std::string json = node.toJson();
    return node.type == JsonNode::Array || node.type == JsonNode::Object
               ? JsonParser().parse(json).toJson()
               : json;
}

std::string textIn(const JsonNode* object, std::string_view key) {
    const JsonNode* member =
        object && object->type == JsonNode::Object ? object->find(key) : nullptr;
    return member && member->type == JsonNode::String ? member->asString() : "";
}

/// A list's items have the form of properties, with no names.
Property propertyFromJson(const JsonNode& entry, std::string key) {
    const JsonNode* value = entry.find("value");
    const std::string type = textIn(&entry, "type");
    std::string json = value ? jsonOf(*value) : "null";
    Properties items;
    if (type == "list" && value && value->type == JsonNode::Array && value->extent > 1) {
        for (const JsonNode& item : *value) {
            const std::string number = std::to_string(items.size());
            items.push_back(textIn(&item, "type").empty() ? Property{number, jsonOf(item)}
                                                          : propertyFromJson(item, number));
        }
        json = listJson(items);
    }
    return typedProperty(std::move(key), json, type, textIn(&entry, "propertytype"), items);
}

/// Properties are a list of names, types and values. Before Tiled 1.2 they were an object, with
/// another beside it for their types.
Properties propertiesIn(const JsonNode& node, const JsonNode* oldTypes) {
    Properties found;
    for (const JsonNode& entry : node) {
        found.push_back(
            node.type == JsonNode::Object
                ? typedProperty(std::string(entry.key), jsonOf(entry), textIn(oldTypes, entry.key),
                                {})
                : propertyFromJson(entry, entry.asObject().required("name").asString()));
    }
    Properties unique;
    mergeProperties(unique, found);
    return unique;
}

std::string pointsIn(const JsonNode& node) {
    std::vector<Vec2> points;
    for (const JsonNode& point : node.asArray()) {
        points.push_back(
            {point.asObject().required("x").asNumber(), point.required("y").asNumber()});
    }
    return pointsText(points, ',', " ");
}

class JsonConverter {
public:
    JsonConverter(std::string_view text, std::shared_ptr<const QString> file)
        : m_text(text), m_file(std::move(file)) {}

    Element element(std::string tag, const JsonNode& node) {
        Element made = blank(std::move(tag), node.asObject());
        for (const JsonNode& member : node) {
            take(made, member);
        }
        if (const JsonNode* properties = node.find("properties")) {
            made.properties = propertiesIn(*properties, node.find("propertytypes"));
        }
        if (made.tag == "layer") { // in XML, the data says how it is encoded
            Element data = blank("data", node);
            data.line = made.line;
            data.attributes = {{"encoding", made.attribute("encoding", "csv")},
                               {"compression", made.attribute("compression")}};
            std::swap(data.children, made.children);
            std::swap(data.gids, made.gids);
            std::swap(data.text, made.text);
            made.children.push_back(std::move(data));
        }
        return made;
    }

private:
    /// Nodes are met in the order of the text, so its lines are counted once.
    Element blank(std::string tag, const JsonNode& node) {
        if (node.offset > m_counted) {
            m_line += placeIn(m_text.substr(m_counted), node.offset - m_counted).line - 1;
            m_counted = node.offset;
        }
        return {.tag = std::move(tag), .file = m_file, .line = m_line, .position = node.offset};
    }

    static void takeCells(Element& made, const JsonNode& data) {
        if (data.type == JsonNode::String || isLeftAsText(data)) {
            made.text = data.text;
            return;
        }
        for (const JsonNode& cell : data.asArray()) {
            const double gid = cell.asNumber();
            if (gid < 0 || gid > UINT32_MAX || gid != std::floor(gid)) {
                cell.expected(Message::tr("a tile's number"));
            }
            made.gids.push_back(static_cast<std::uint32_t>(gid));
        }
    }

    void takeList(Element& made, const JsonNode& list) {
        for (const JsonNode& entry : list) {
            std::string tag(list.key.substr(0, list.key.size() - 1));
            if (tag == "layer") {
                tag = entry.asObject().required("type").asString();
            }
            Element& child =
                made.children.emplace_back(element(tag == "tilelayer" ? "layer" : tag, entry));
            if (list.type == JsonNode::Object) { // tiles, before Tiled 1.2
                child.attributes["id"] = entry.key;
            }
        }
    }

    void take(Element& made, const JsonNode& member) {
        const std::string key(member.key);
        if (member.type == JsonNode::Null || key == "properties") {
            return;
        }
        if (key == "data") {
            takeCells(made, member);
        } else if (isAmong(key, {"layers", "tilesets", "tiles", "objects", "chunks"})) {
            takeList(made,
                     key == "tiles" && member.type == JsonNode::Object ? member : member.asArray());
        } else if (key == "animation") {
            Element& animation = made.children.emplace_back(blank(key, member));
            for (const JsonNode& frame : member.asArray()) {
                animation.children.push_back(element("frame", frame));
            }
        } else if (isAmong(key, {"polygon", "polyline"})) {
            made.children.emplace_back(blank(key, member)).attributes["points"] = pointsIn(member);
        } else if (isAmong(key, {"ellipse", "point", "capsule"})) {
            if (member.asBoolean()) {
                made.children.push_back(blank(key, member));
            }
        } else if (key == "text") {
            made.children.push_back(blank(key, member));
        } else if (isAmong(key, {"object", "objectgroup", "tileset", "tileoffset", "grid"})) {
            made.children.push_back(element(key, member));
        } else if (member.type == JsonNode::Array || member.type == JsonNode::Object) {
            made.attributes[key] = member.type == JsonNode::Array ? "[...]" : "{...}";
        } else {
            made.attributes[key] = member.text;
        }
    }

    std::string_view m_text;
    std::shared_ptr<const QString> m_file;
    std::size_t m_counted = 0;
    std::size_t m_line = 1;
};

/// Goes by the keys that are present, since old files have no "type".
std::string kindOfFile(const JsonNode& root) {
    if (root.asObject().find("layers") && root.find("tilewidth")) {
        return "map";
    }
    if (root.find("object")) {
        return "template";
    }
    return root.find("tilewidth") || root.find("source") ? "tileset" : "";
}

} // namespace

Element parseJson(std::string_view text, const std::shared_ptr<const QString>& file) {
    try {
        JsonParser parser;
        parser.leaveAsText("data"); // a node for each cell would take thirty times the file
        const JsonNode& root = parser.parse(text);
        const std::string tag = kindOfFile(root);
        return tag.empty() ? Element{.tag = {}, .file = file}
                           : JsonConverter(text, file).element(tag, root);
    } catch (const PlacedError& error) {
        throw errorInFile(*file, text, error);
    }
}

} // namespace colisa::tiled
