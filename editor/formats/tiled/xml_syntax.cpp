#include "formats/diagnostics.hpp"
#include "formats/import_checks.hpp"
#include "formats/tiled/element.hpp"
#include "scene/json_text.hpp"

#include <QXmlStreamReader>

namespace colisa::tiled {
namespace {

Property propertyFrom(const Element& element, std::string key) {
    const std::string type = element.attribute("type");
    const std::string value = element.attribute("value", element.text);
    const std::optional<double> number = parseNumber(value);
    Properties parts;
    std::string json = jsonString(value);
    if (type == "class") {
        parts = element.properties;
        json = jsonObject(valuesOf(parts));
    } else if (type == "list") {
        for (const Element& item : element.children) {
            parts.push_back(propertyFrom(item, std::to_string(parts.size())));
        }
        json = listJson(parts);
    } else if (type == "bool") {
        json = value == "true" || value == "1" ? "true" : "false";
    } else if (number && (type == "int" || type == "float" || type == "object")) {
        json = formatNumber(*number);
    }
    return typedProperty(std::move(key), json, type, element.attribute("propertytype"), parts);
}

class XmlParser {
public:
    /// The reader gets a QString, so that it ignores the encoding that the XML declares.
    XmlParser(const QByteArray& bytes, std::shared_ptr<const QString> file)
        : m_file(std::move(file)) {
        const QString text = QString::fromUtf8(bytes);
        const qsizetype start = text.indexOf('<');
        m_linesBefore = static_cast<std::size_t>(text.first(start).count('\n'));
        m_reader.addData(text.sliced(start));
        m_reader.setNamespaceProcessing(false);
        if (text.contains("<!ENTITY") || text.contains("<!ATTLIST")) {
            here().fail(Message::tr("it declares XML entities, which no Tiled file does"));
        }
    }

    Element parse() {
        Element root = here();
        while (next() != QXmlStreamReader::EndDocument) {
            if (m_reader.isStartElement()) {
                root = element(0);
            }
        }
        return root;
    }

private:
    Element here() const {
        return {.tag = {},
                .file = m_file,
                .line = m_linesBefore + static_cast<std::size_t>(m_reader.lineNumber())};
    }

    QXmlStreamReader::TokenType next() {
        const QXmlStreamReader::TokenType token = m_reader.readNext();
        if (m_reader.hasError()) {
            const TextPlace place{here().line,
                                  static_cast<std::size_t>(m_reader.columnNumber()) + 1};
            const std::string cause = m_reader.errorString().toStdString();
            throw Error(messageAt(*m_file, place, Message::tr("malformed XML: %1").arg(cause)));
        }
        return token;
    }

    Element element(std::size_t depth) {
        Element made = here();
        if (depth == deepestNesting) {
            made.fail(Message::tr("elements are nested more than %1 deep, which is the limit")
                          .arg(deepestNesting));
        }
        made.position = m_elementsRead++;
        made.tag = m_reader.qualifiedName().toString().toStdString();
        for (const QXmlStreamAttribute& attribute : m_reader.attributes()) {
            made.attributes[attribute.qualifiedName().toString().toStdString()] =
                attribute.value().toString().toStdString();
        }
        while (next() != QXmlStreamReader::EndElement) {
            if (m_reader.isCharacters() && (!m_reader.isWhitespace() || made.tag == "property")) {
                made.text += m_reader.text().toString().toStdString();
            } else if (m_reader.isStartElement()) {
                adopt(made, element(depth + 1));
            }
        }
        return made;
    }

    static void adopt(Element& parent, Element child) {
        if (child.tag == "tile" && (parent.tag == "data" || parent.tag == "chunk")) {
            parent.gids.push_back(static_cast<std::uint32_t>(child.integer("gid", 0, UINT32_MAX)));
        } else if (child.tag == "properties") {
            Properties found;
            for (const Element& property : child.children) {
                found.push_back(propertyFrom(property, property.attribute("name")));
            }
            mergeProperties(parent.properties, found);
        } else {
            parent.children.push_back(std::move(child));
        }
    }

    std::shared_ptr<const QString> m_file;
    std::size_t m_linesBefore = 0;
    std::size_t m_elementsRead = 0;
    QXmlStreamReader m_reader;
};

} // namespace

Element parseXml(const QByteArray& bytes, const std::shared_ptr<const QString>& file) {
    return XmlParser(bytes, file).parse();
}

} // namespace colisa::tiled
