#include "formats/tiled/xml_tree.hpp"

#include <utility>

namespace colisa::tiled {
namespace {

class XmlTreeParser {
public:
    explicit XmlTreeParser(std::string_view text) : m_text(text) {}

    /// Up to and including the parent's end tag.
    void readChildren(XmlNode& parent) {
        for (;;) {
            std::string between = textBeforeTag();
            if (m_at == m_text.size() || rest().starts_with("</")) {
                parent.beforeEnd = std::move(between);
                parent.endTag = takeThrough(">");
                return;
            }
            XmlNode& child = parent.children.emplace_back(
                XmlNode{.before = std::move(between), .handle = m_count++});
            readElement(child);
        }
    }

private:
    static constexpr const char* spaces = " \t\r\n";

    std::string_view rest() const { return m_text.substr(m_at); }

    std::string takeTo(std::size_t end) {
        const std::size_t start = std::exchange(m_at, std::min(end, m_text.size()));
        return std::string(m_text.substr(start, m_at - start));
    }

    std::string takeThrough(std::string_view mark) {
        return takeTo(std::min(m_text.find(mark, m_at), m_text.size()) + mark.size());
    }

    std::string textBeforeTag() {
        std::string text = takeTo(m_text.find('<', m_at));
        while (rest().starts_with("<!") || rest().starts_with("<?")) {
            if (rest().starts_with("<!--")) {
                text += takeTo(m_at + 4);
                text += takeThrough("-->");
            } else if (rest().starts_with("<![CDATA[") || rest().starts_with("<?")) {
                text += takeThrough(rest().starts_with("<?") ? "?>" : "]]>");
            } else { // a declaration, whose own parts, if it has any, are passed over in their turn
                text += takeTo(m_at + 2);
            }
            text += takeTo(m_text.find('<', m_at));
        }
        return text;
    }

    void readElement(XmlNode& node) {
        ++m_at;
        node.tag = takeTo(m_text.find_first_of(" \t\r\n/>", m_at));
        for (;;) {
            std::string space = takeTo(m_text.find_first_not_of(spaces, m_at));
            if (rest().empty() || rest().starts_with('/') || rest().starts_with('>')) {
                node.afterAttributes = std::move(space);
                break;
            }
            XmlAttribute& attribute =
                node.attributes.emplace_back(XmlAttribute{std::move(space), {}, {}, {}});
            attribute.name = takeTo(m_text.find_first_of(" \t\r\n=", m_at));
            attribute.equals =
                takeTo(std::min(m_text.find_first_of("\"'", m_at), m_text.size()) + 1);
            attribute.value =
                takeTo(m_text.find(attribute.equals.empty() ? '"' : attribute.equals.back(), m_at));
            takeTo(m_at + 1);
        }
        if (takeThrough(">") == ">") {
            readChildren(node);
        }
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    std::size_t m_count = 0;
};

} // namespace

XmlNode parseXmlTree(std::string_view text) {
    XmlNode document;
    XmlTreeParser(text).readChildren(document);
    return document;
}

void writeXmlTree(const XmlNode& node, std::string& text,
                  std::map<std::size_t, std::size_t>& positions) {
    if (!node.tag.empty()) {
        positions.emplace(node.handle, positions.size());
        text.append(node.before).append("<").append(node.tag);
        for (const auto& [before, name, equals, value] : node.attributes) {
            text.append(before).append(name).append(equals).append(value).append(
                equals, equals.empty() ? 0 : equals.size() - 1);
        }
        text.append(node.afterAttributes).append(node.endTag.empty() ? "/>" : ">");
    }
    for (const XmlNode& child : node.children) {
        writeXmlTree(child, text, positions);
    }
    text.append(node.beforeEnd).append(node.endTag);
}

} // namespace colisa::tiled
