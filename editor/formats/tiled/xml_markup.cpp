#include "formats/point_lists.hpp"
#include "formats/tiled/markup.hpp"
#include "formats/tiled/xml_tree.hpp"
#include "formats/tiled/xml_writer.hpp"

#include <QXmlStreamReader>

namespace colisa::tiled {
namespace {

using XmlChildren = std::list<XmlNode>;

XmlAttribute* attributeOf(XmlNode& node, std::string_view name) {
    const auto found = std::ranges::find(node.attributes, name, &XmlAttribute::name);
    return found == node.attributes.end() ? nullptr : &*found;
}

/// With its escapes undone.
std::string attributeText(XmlNode& node, std::string_view name) {
    const XmlAttribute* attribute = attributeOf(node, name);
    if (!attribute) {
        return {};
    }
    QXmlStreamReader reader(QString::fromStdString("<a b" + attribute->equals + attribute->value +
                                                   attribute->equals.back() + "/>"));
    reader.readNextStartElement();
    return reader.attributes().value("b").toString().toStdString();
}

std::string escapedForXml(const std::string& text, char quote) {
    QString escaped = QString::fromStdString(text).toHtmlEscaped();
    escaped.replace('\n', "&#10;").replace('\r', "&#13;").replace('\t', "&#9;");
    return (quote == '\'' ? escaped.replace('\'', "&apos;") : escaped).toStdString();
}

/// Sets an attribute. A new one goes where Tiled would write it among the others.
void setAttribute(XmlNode& node, const std::string& name, const std::string& text) {
    constexpr auto order =
        std::to_array<std::string_view>({"id", "template", "name", "type", "propertytype", "class",
                                         "gid", "x", "y", "width", "height", "rotation", "value"});
    XmlAttribute* attribute = attributeOf(node, name);
    if (!attribute) {
        const auto later = std::ranges::find_if(node.attributes, [&](const XmlAttribute& each) {
            return std::ranges::find(order, each.name) > std::ranges::find(order, name);
        });
        attribute = &*node.attributes.insert(
            later, {" ", name, node.attributes.empty() ? "=\"" : node.attributes[0].equals, {}});
    }
    attribute->value = escapedForXml(text, attribute->equals.back());
}

XmlChildren::iterator childTagged(XmlNode& parent, std::string_view tag) {
    return std::ranges::find(parent.children, tag, &XmlNode::tag);
}

/// The <property> element that an export would write.
XmlNode propertyNode(const RawMember& property, PropertyTypes types) {
    std::string text;
    ImportWarnings unheeded; // whether it came back the same is checked afterwards
    const Output output = [&](std::string_view piece) { text += piece; };
    XmlWriter writer(output, unheeded);
    writer.start("object");
    types.try_emplace("class", "string");
    writer.putDetails({{}, {property}, std::move(types)}, "type");
    writer.finish();
    return parseXmlTree(text).children.front().children.front().children.front();
}

class XmlMarkup : public Markup {
public:
    explicit XmlMarkup(std::string_view text) : m_document(parseXmlTree(text)) {
        XmlNode& root = m_document.children.front();
        assignHandles(root, m_document); // which numbers the elements just as they were
        const std::string first =
            root.children.empty() ? "" : lastLineStart(root.children.front().before);
        const std::size_t indent = first.find_first_of(" \t");
        m_indentStep = indent == std::string::npos ? "" : first.substr(indent);
    }

    void setText(Handle element, const std::string& name, const std::string& text,
                 bool isUsual) override {
        XmlNode& node = *m_nodes.at(element);
        if (isUsual) {
            std::erase_if(node.attributes,
                          [&](const XmlAttribute& each) { return each.name == name; });
        } else {
            setAttribute(node, name, text);
        }
    }

    void setNumber(Handle element, const std::string& name, double number, bool isUsual) override {
        setText(element, name, formatNumber(number), isUsual);
    }

    void setOutline(Handle object, ObjectShape::Kind kind,
                    const std::vector<Vec2>& points) override {
        XmlNode& node = *m_nodes.at(object);
        const std::string_view wanted = objectShapeTags.at(kind);
        for (const std::string_view tag : objectShapeTags) {
            if (const auto old = childTagged(node, tag);
                tag != wanted && old != node.children.end()) {
                remove(*old);
            }
        }
        if (kind == ObjectShape::Rectangle) {
            return;
        }
        const auto known = childTagged(node, wanted);
        XmlNode& marker = known != node.children.end()
                              ? *known
                              : insert(node, node.children.end(), {.tag = std::string(wanted)});
        if (!points.empty()) {
            setAttribute(marker, "points", pointsText(points, ',', " "));
        }
    }

    void setProperty(Handle object, const RawMember& property,
                     const PropertyTypes& types) override {
        XmlNode& node = *m_nodes.at(object);
        const auto known = childTagged(node, "properties");
        XmlNode& list = known != node.children.end()
                            ? *known
                            : insert(node, node.children.begin(), {.tag = "properties"});
        XmlNode made = propertyNode(property, types);
        const auto next = std::ranges::find_if(list.children, [&](XmlNode& each) {
            return attributeText(each, "name") >= property.key;
        });
        const auto old = std::ranges::find_if(list.children, [&](XmlNode& each) {
            return attributeText(each, "name") == property.key;
        });
        if (old == list.children.end()) {
            insert(list, next, std::move(made));
            return;
        }
        for (const char* name : {"type", "propertytype", "value"}) {
            if (const std::string text = attributeText(made, name);
                text != attributeText(*old, name) || name == std::string_view("value")) {
                setText(old->handle, name, text, attributeOf(made, name) == nullptr);
            }
        }
        old->children.clear();
        old->beforeEnd.clear(); // a value of several lines is written there
        old->endTag.clear();
        for (XmlNode& part : made.children) {
            insert(*old, old->children.end(), std::move(part));
        }
    }

    void removeProperty(Handle object, const std::string& key) override {
        XmlNode& node = *m_nodes.at(object);
        const auto list = childTagged(node, "properties");
        if (list == node.children.end()) {
            return;
        }
        const auto old = std::ranges::find_if(
            list->children, [&](XmlNode& each) { return attributeText(each, "name") == key; });
        if (old != list->children.end()) {
            remove(list->children.size() == 1 ? *list : *old);
        }
    }

    Handle addObject(Handle group) override { return append(group, {.tag = "object"}); }
    Handle copyObject(Handle object, Handle group) override {
        return append(group, *m_nodes.at(object));
    }
    void removeObject(Handle object) override { remove(*m_nodes.at(object)); }
    Handle addObjectLayer(Handle map) override { return append(map, {.tag = "objectgroup"}); }

    Handle addTile(Handle tileset, std::uint32_t id) override {
        XmlNode& parent = *m_nodes.at(tileset);
        const auto later = std::ranges::find_if(parent.children, [&](XmlNode& each) {
            return each.tag == "wangsets" ||
                   (each.tag == "tile" && parseNumber(attributeText(each, "id")) > id);
        });
        XmlNode& tile = insert(parent, later, {.tag = "tile"});
        setAttribute(tile, "id", std::to_string(id));
        return tile.handle;
    }

    Handle addCollisionGroup(Handle tile) override {
        XmlNode& parent = *m_nodes.at(tile);
        XmlNode& group = insert(parent, childTagged(parent, "animation"), {.tag = "objectgroup"});
        setAttribute(group, "draworder", "index");
        return group.handle;
    }

    Written write() const override {
        Written written;
        writeXmlTree(m_document, written.text, written.positions);
        return written;
    }

private:
    void assignHandles(XmlNode& node, XmlNode& parent) {
        node.parent = &parent;
        node.handle = m_nodes.size();
        m_nodes.push_back(&node);
        for (XmlNode& child : node.children) {
            assignHandles(child, node);
        }
    }

    /// Puts each element inside the node on a line of its own, or none if `line` is empty.
    void layOut(XmlNode& node, const std::string& line) const {
        const auto restart = [](std::string& text, const std::string& with) {
            text = text.substr(0, text.size() - lastLineStart(text).size()) + with;
        };
        restart(node.before, line);
        for (XmlNode& child : node.children) {
            layOut(child, line.empty() ? line : line + m_indentStep);
        }
        if (!node.children.empty()) {
            restart(node.beforeEnd, line);
        }
    }

    XmlNode& insert(XmlNode& parent, XmlChildren::iterator next, XmlNode node) {
        const std::string outer = lastLineStart(parent.before);
        std::string line = outer.empty() ? outer : outer + m_indentStep;
        if (!parent.children.empty()) {
            line = lastLineStart(
                (next == parent.children.end() ? parent.children.back() : *next).before);
        } else if (lastLineStart(parent.beforeEnd).empty()) {
            parent.beforeEnd += outer;
        }
        if (parent.endTag.empty()) {
            parent.endTag = "</" + parent.tag + '>';
        }
        node.before.clear();
        layOut(node, line);
        XmlNode& placed = *parent.children.insert(next, std::move(node));
        assignHandles(placed, parent);
        return placed;
    }

    Handle append(Handle parent, XmlNode node) {
        return insert(*m_nodes.at(parent), m_nodes.at(parent)->children.end(), std::move(node))
            .handle;
    }

    /// Removes the node and its line. Any comment before it stays.
    static void remove(XmlNode& node) {
        XmlNode& parent = *node.parent;
        const std::string kept =
            node.before.substr(0, node.before.size() - lastLineStart(node.before).size());
        const auto next = parent.children.erase(std::ranges::find_if(
            parent.children, [&](const XmlNode& each) { return &each == &node; }));
        (next == parent.children.end() ? parent.beforeEnd : next->before).insert(0, kept);
        if (parent.tag == "object" && parent.children.empty() &&
            parent.beforeEnd == lastLineStart(parent.beforeEnd)) {
            parent.beforeEnd.clear();
            parent.endTag.clear();
        }
    }

    XmlNode m_document;
    std::vector<XmlNode*> m_nodes; ///< By handle.
    std::string m_indentStep;
};

} // namespace

std::unique_ptr<Markup> xmlMarkup(std::string_view text) {
    return std::make_unique<XmlMarkup>(text);
}

} // namespace colisa::tiled
