#include "formats/tiled/xml_writer.hpp"

#include "formats/text_encoding.hpp"

namespace colisa::tiled {

XmlWriter::XmlWriter(const Output& output, ImportWarnings& warnings)
    : m_output(output), m_warnings(warnings) {
    m_xml.setAutoFormatting(true);
    m_xml.setAutoFormattingIndent(1);
    m_output("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
}

void XmlWriter::finish() {
    m_xml.writeEndDocument();
    flush();
}

void XmlWriter::flush() {
    m_output(viewOf(std::exchange(m_text, {}).toUtf8()));
}

void XmlWriter::put(const char* name, std::string_view text) {
    QString value = QString::fromUtf8(text);
    for (QChar& letter : value) {
        const char16_t code = letter.unicode();
        if ((code < ' ' && code != '\t' && code != '\n' && code != '\r') || code >= 0xFFFE) {
            letter = QChar::ReplacementCharacter;
            m_warnings.add(Message::tr("Control characters, which XML cannot hold, were replaced"));
        }
    }
    m_xml.writeAttribute(name, value);
}

void XmlWriter::putDetails(Details details, const char* classAttribute) {
    for (const auto& [name, value] : details.attributes) {
        put(name.c_str(), value);
    }
    RawMembers& values = details.values;
    auto own = std::ranges::find(values, classKey, &RawMember::key);
    if (own == values.end() && !details.types.contains("class")) {
        own = std::ranges::find(values, "class", &RawMember::key);
    }
    if (own != values.end() && own->json.starts_with('"') && own->json.size() > 2) {
        put(classAttribute, JsonParser().parse(own->json).text);
        values.erase(own);
    }
    if (values.empty()) {
        return;
    }
    start("properties");
    for (const auto& [key, json] : values) {
        start("property");
        put("name", key);
        putValue(key, JsonParser().parse(json), details.types, false);
        end();
    }
    end();
}

void XmlWriter::putValue(const std::string& path, const JsonNode& value, const PropertyTypes& types,
                         bool isPart) {
    const auto [type, customType] = typeToWrite(path, value, types, isPart);
    if (type.empty()) {
        m_warnings.add(Message::tr("Properties that are lists or objects were written as text"));
    } else if (type != "string") {
        put("type", type);
    }
    if (!customType.empty()) {
        put("propertytype", customType);
    }
    if (type != "class" && type != "list") {
        put("value", value.type == JsonNode::String ? std::string(value.text) : value.toJson());
        return;
    }
    const bool hasMembers = type == "class" && value.extent > 1;
    if (hasMembers) {
        start("properties");
    }
    for (std::size_t number = 0; const JsonNode& part : value) {
        start(hasMembers ? "property" : "item");
        if (hasMembers) {
            put("name", part.key);
        }
        putValue(path + '/' + (hasMembers ? std::string(part.key) : std::to_string(number++)), part,
                 types, true);
        end();
    }
    if (hasMembers) {
        end();
    }
}

} // namespace colisa::tiled
