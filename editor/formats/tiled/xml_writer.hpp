#pragma once

#include "files/files.hpp"
#include "formats/diagnostics.hpp"
#include "formats/json_parser.hpp"
#include "formats/tiled/details.hpp"

#include <QXmlStreamWriter>

namespace colisa::tiled {

/// Writes the elements, attributes and properties of Tiled's XML.
class XmlWriter {
public:
    XmlWriter(const Output& output, ImportWarnings& warnings);

    void start(const char* tag) { m_xml.writeStartElement(tag); }
    void end() { m_xml.writeEndElement(); }
    void finish();

    /// Hands over what has been written so far.
    void flush();

    void put(const char* name, std::string_view text);
    void put(const char* name, double number) { put(name, formatNumber(number)); }

    /// The attributes, the class as `classAttribute`, and then the properties. No attribute can
    /// follow it.
    void putDetails(Details details, const char* classAttribute);

private:
    void putValue(const std::string& path, const JsonNode& value, const PropertyTypes& types,
                  bool isPart);

    const Output& m_output;
    ImportWarnings& m_warnings;
    QString m_text;
    QXmlStreamWriter m_xml{&m_text};
};

} // namespace colisa::tiled
