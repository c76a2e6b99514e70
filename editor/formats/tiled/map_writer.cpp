#include "formats/diagnostics.hpp"
#include "formats/json_parser.hpp"
#include "formats/point_lists.hpp"
#include "formats/text_encoding.hpp"
#include "formats/tiled/own_properties.hpp"
#include "formats/tiled/tiled_format.hpp"

#include <QXmlStreamWriter>

#include <map>

namespace colisa::tiled {
namespace {

constexpr int cellSide = 16;

/// Returns the Tiled properties that an import kept among a layer's or a scene's unknown keys.
RawMembers keptProperties(const RawMembers& unknown) {
    RawMembers found;
    for (const RawMember& member : unknown) {
        JsonParser parser;
        const JsonNode& value = parser.parse(member.json);
        for (const JsonNode& property : value) {
            if (member.key == "properties" && value.type == JsonNode::Object) {
                found.push_back({std::string(property.key), property.toJson()});
            }
        }
    }
    return found;
}

class MapWriter {
public:
    MapWriter(const Scene& scene, const Output& output, Progress& progress)
        : m_scene(scene), m_output(output), m_progress(progress),
          m_idsFit(scene.highestId() < INT32_MAX && scene.idsAreWithin(1, INT32_MAX)) {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
    }

    std::vector<Message> write() {
        std::map<std::string, std::vector<Slot>> members;
        Vec2 reach{1, 1};
        m_scene.forEach([&](Slot slot, const Shape& shape) {
            members[shape.layer].push_back(slot);
            const Aabb box = boundsOf(shape.geometry);
            reach = highest(reach, {box.max.x, -box.min.y});
            if (box.max.x < 0 || box.min.y > 0) {
                m_warnings.add(Message::tr("it lies outside the map's grid, which in Tiled runs "
                                           "right and down from the origin"),
                               Message::tr("shape %1").arg(shape.id));
            }
        });
        std::vector<Layer> layers;
        for (const auto& entry : members) {
            if (std::ranges::count(m_scene.info.layers, entry.first, &Layer::name) == 0) {
                layers.push_back({entry.first});
            }
        }
        layers.insert(layers.end(), m_scene.info.layers.begin(), m_scene.info.layers.end());

        m_output("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        startMap(reach, layers.size());
        for (std::size_t index = 0; index < layers.size(); ++index) {
            writeLayer(layers[index], index + 1, members[layers[index].name]);
        }
        m_xml.writeEndDocument();
        flush();
        return m_warnings.notes();
    }

private:
    void flush() { m_output(viewOf(std::exchange(m_text, {}).toUtf8())); }

    void put(const char* name, std::string_view text) {
        QString value = QString::fromUtf8(text);
        for (QChar& letter : value) {
            const char16_t code = letter.unicode();
            if ((code < ' ' && code != '\t' && code != '\n' && code != '\r') || code >= 0xFFFE) {
                letter = QChar::ReplacementCharacter;
                m_warnings.add(
                    Message::tr("Control characters, which XML cannot hold, were replaced"));
            }
        }
        m_xml.writeAttribute(name, value);
    }

    void put(const char* name, double number) { put(name, formatNumber(number)); }

    void putIf(const char* name, double number) {
        if (number != 0) {
            put(name, number);
        }
    }

    /// The class is an attribute, so it must come before anything else inside the element.
    void writeProperties(RawMembers properties, const char* classAttribute) {
        std::erase_if(properties, [&](const RawMember& property) {
            const bool isClass = property.key == "class" && property.json.starts_with('"') &&
                                 property.json.size() > 2;
            if (isClass) {
                put(classAttribute, JsonParser().parse(property.json).text);
            }
            return isClass;
        });
        if (properties.empty()) {
            return;
        }
        m_xml.writeStartElement("properties");
        for (const auto& [key, json] : properties) {
            JsonParser parser;
            const JsonNode& value = parser.parse(json);
            m_xml.writeEmptyElement("property");
            put("name", key);
            if (value.type == JsonNode::Number) {
                const bool isInt = json.find_first_of(".eE") == std::string::npos &&
                                   std::abs(value.number) <= INT32_MAX;
                put("type", isInt ? "int" : "float");
            } else if (value.type == JsonNode::Boolean) {
                put("type", "bool");
            } else if (value.type != JsonNode::String) {
                m_warnings.add(
                    Message::tr("Properties that are lists or objects were written as text"));
            }
            put("value", value.type == JsonNode::String ? value.text : json);
        }
        m_xml.writeEndElement();
    }

    void startMap(Vec2 reach, std::size_t layers) {
        m_xml.writeStartElement("map");
        put("version", "1.10");
        put("orientation", "orthogonal");
        put("renderorder", "right-down");
        put("width", std::min(std::ceil(reach.x / cellSide), 1e4));
        put("height", std::min(std::ceil(reach.y / cellSide), 1e4));
        put("tilewidth", cellSide);
        put("tileheight", cellSide);
        put("infinite", "0");
        put("nextlayerid", std::to_string(layers + 1));
        put("nextobjectid",
            std::to_string((m_idsFit ? m_scene.highestId() : m_scene.slotCount()) + 1));
        RawMembers properties = keptProperties(m_scene.info.unknown);
        const RawMembers own = propertiesFor(m_scene.info);
        properties.insert(properties.end(), own.begin(), own.end());
        writeProperties(properties, "class");
    }

    void writeLayer(const Layer& layer, std::size_t id, const std::vector<Slot>& members) {
        m_xml.writeStartElement("objectgroup");
        put("id", std::to_string(id));
        put("name", layer.name);
        if (!layer.color.empty()) {
            put("color", layer.color);
        }
        writeProperties(keptProperties(layer.unknown), "class");
        for (const Slot slot : members) {
            m_progress.count(m_written++, m_scene.size());
            writeObject(m_scene[slot], slot);
            flush();
        }
        m_xml.writeEndElement();
    }

    void writeObject(const Shape& shape, Slot slot) {
        const ObjectShape objectShape = objectShapeOf(shape.geometry);
        m_xml.writeStartElement("object");
        put("id", std::to_string(m_idsFit ? shape.id : toInteger(slot) + 1));
        if (!shape.name.empty()) {
            put("name", shape.name);
        }
        put("x", objectShape.position.x);
        put("y", objectShape.position.y);
        putIf("width", objectShape.size.x);
        putIf("height", objectShape.size.y);
        putIf("rotation", objectShape.rotation);
        writeProperties(propertiesFor(shape, objectShape, m_idsFit), "type");
        if (objectShape.kind != ObjectShape::Rectangle) {
            m_xml.writeEmptyElement(objectShapeTags[objectShape.kind]);
        }
        if (!objectShape.points.empty()) {
            put("points", pointsText(objectShape.points, ',', " "));
        }
        if (objectShape.kind == ObjectShape::Capsule) {
            m_warnings.add(Message::tr("Tiled has capsules from version 1.12; an older one shows "
                                       "their rectangles"));
        }
        m_xml.writeEndElement();
    }

    const Scene& m_scene;
    const Output& m_output;
    Progress& m_progress;
    bool m_idsFit; ///< Whether every id is one that Tiled allows.
    std::size_t m_written = 0;
    QString m_text;
    QXmlStreamWriter m_xml{&m_text};
    ImportWarnings m_warnings;
};

} // namespace

std::vector<Message> writeTmx(const Scene& scene, const Output& output, Progress& progress) {
    return MapWriter(scene, output, progress).write();
}

} // namespace colisa::tiled
