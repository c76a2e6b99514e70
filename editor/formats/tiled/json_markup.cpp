#include "formats/json_parser.hpp"
#include "formats/tiled/json_tree.hpp"
#include "formats/tiled/markup.hpp"

namespace colisa::tiled {
namespace {

using JsonChildren = std::list<JsonPiece>;

JsonPiece* memberOf(JsonPiece& object, std::string_view key) {
    const auto found = std::ranges::find(object.children, key, &JsonPiece::key);
    return found == object.children.end() ? nullptr : &*found;
}

/// Of a member that is a string or a number. Empty if there is none.
std::string memberText(JsonPiece& object, std::string_view key) {
    const JsonPiece* member = memberOf(object, key);
    return member && !member->isContainer() ? std::string(JsonParser().parse(member->value).text)
                                            : "";
}

/// The type and the value of a property, or of an item of a list, which has the same form.
RawMembers typedValue(const std::string& path, const JsonNode& value, const PropertyTypes& types,
                      bool isPart) {
    const auto [type, customType] = typeToWrite(path, value, types, isPart);
    std::string json = type.empty() ? jsonString(value.toJson()) : value.toJson();
    if (type == "list") {
        std::vector<std::string> items;
        for (const JsonNode& item : value) {
            items.push_back(jsonObject(
                typedValue(path + '/' + std::to_string(items.size()), item, types, true)));
        }
        json = '[' + listOf(items) + ']';
    }
    RawMembers members{{"type", jsonString(type.empty() ? "string" : type)}, {"value", json}};
    if (!customType.empty()) {
        members.insert(members.begin(), {"propertytype", jsonString(customType)});
    }
    return members;
}

class JsonMarkup : public Markup {
public:
    explicit JsonMarkup(std::string_view text)
        : m_root(parseJsonTree(text)), m_nextHandle(text.size()) {
        assignHandles(m_root, nullptr, false);
        m_colon = m_root.children.front().colon;
        // Tiled itself indents by one, and other programs by what the file's first lines show.
        const std::string first = lastLineStart(m_root.children.front().before);
        const std::size_t indent = first.find_first_of(" \t");
        m_indentStep = indent == std::string::npos ? " " : first.substr(indent);
    }

    void setText(Handle element, const std::string& name, const std::string& text,
                 bool /*isUsual*/) override {
        set(*m_pieces.at(element), name, jsonString(text));
    }

    void setNumber(Handle element, const std::string& name, double number,
                   bool /*isUsual*/) override {
        set(*m_pieces.at(element), name, formatNumber(number));
    }

    void setOutline(Handle object, ObjectShape::Kind kind,
                    const std::vector<Vec2>& points) override {
        JsonPiece& piece = *m_pieces.at(object);
        const std::string wanted = objectShapeTags.at(kind);
        for (const std::string_view tag : objectShapeTags) {
            if (JsonPiece* old = memberOf(piece, tag); old && tag != wanted) {
                remove(*old);
            }
        }
        if (kind != ObjectShape::Polygon && kind != ObjectShape::Polyline) {
            if (kind != ObjectShape::Rectangle) {
                set(piece, wanted, "true");
            }
            return;
        }
        JsonPiece& list = listIn(piece, wanted);
        while (list.children.size() != points.size()) {
            if (list.children.size() < points.size()) {
                insert(list, list.children.end(), parseJsonTree(R"({"x": 0, "y": 0})"));
            } else {
                remove(list.children.back());
            }
        }
        for (auto point = points.begin(); JsonPiece & each : list.children) {
            for (const auto& [name, number] : {std::pair("x", point->x), {"y", point->y}}) {
                if (parseNumber(memberText(each, name)) != number) {
                    set(each, name, formatNumber(number));
                }
            }
            ++point;
        }
    }

    void setProperty(Handle object, const RawMember& property,
                     const PropertyTypes& types) override {
        JsonPiece& list = listIn(*m_pieces.at(object), "properties");
        if (list.value == "{") { // before Tiled 1.2
            set(list, writtenKey(property.key), property.json);
            return;
        }
        JsonPiece* entry = propertyIn(list, property.key);
        if (!entry) {
            const auto next = std::ranges::find_if(list.children, [&](JsonPiece& each) {
                return memberText(each, "name") > property.key;
            });
            entry = &insert(list, next,
                            parseJsonTree(jsonObject({{"name", jsonString(property.key)}})));
        }
        const RawMembers members =
            typedValue(property.key, JsonParser().parse(property.json), types, false);
        if (JsonPiece* custom = memberOf(*entry, "propertytype"); custom && members.size() == 2) {
            remove(*custom);
        }
        for (const auto& [key, json] : members) {
            set(*entry, key, json);
        }
    }

    void removeProperty(Handle object, const std::string& key) override {
        JsonPiece* list = memberOf(*m_pieces.at(object), "properties");
        if (JsonPiece* old = list ? propertyIn(*list, key) : nullptr) {
            remove(list->children.size() == 1 ? *list : *old);
        }
    }

    Handle addObject(Handle group) override {
        return append(
            group, "objects",
            parseJsonTree(
                R"({"height": 0, "id": 0, "name": "", "rotation": 0, "type": "", "visible": true, "width": 0, "x": 0, "y": 0})"));
    }

    Handle copyObject(Handle object, Handle group) override {
        return append(group, "objects", *m_pieces.at(object));
    }
    void removeObject(Handle object) override { remove(*m_pieces.at(object)); }
    Handle addObjectLayer(Handle map) override {
        return append(map, "layers", parseJsonTree(groupText("topdown")));
    }

    Handle addTile(Handle tileset, std::uint32_t id) override {
        JsonPiece& list = listIn(*m_pieces.at(tileset), "tiles");
        if (list.value == "{") { // before Tiled 1.2
            return set(list, std::to_string(id), "{}").handle;
        }
        const auto later = std::ranges::find_if(list.children, [&](JsonPiece& each) {
            return parseNumber(memberText(each, "id")) > id;
        });
        return insert(list, later, parseJsonTree(jsonObject({{"id", std::to_string(id)}}))).handle;
    }

    Handle addCollisionGroup(Handle tile) override {
        return set(*m_pieces.at(tile), "objectgroup", groupText("index")).handle;
    }

    Written write() const override {
        Written written;
        writeJsonTree(m_root, written.text, written.positions);
        return written;
    }

private:
    static std::string groupText(const std::string& order) {
        return R"({"draworder": ")" + order +
               R"(", "name": "", "objects": [], "opacity": 1, "type": "objectgroup", "visible": true, "x": 0, "y": 0})";
    }

    static std::string writtenKey(const std::string& key) {
        const std::string quoted = jsonString(key);
        return quoted.substr(1, quoted.size() - 2);
    }

    static JsonPiece* propertyIn(JsonPiece& list, const std::string& key) {
        if (list.value == "{") {
            return memberOf(list, writtenKey(key));
        }
        const auto found = std::ranges::find_if(
            list.children, [&](JsonPiece& each) { return memberText(each, "name") == key; });
        return found == list.children.end() ? nullptr : &*found;
    }

    void assignHandles(JsonPiece& piece, JsonPiece* parent, bool isNew) {
        piece.parent = parent;
        piece.handle = isNew ? m_nextHandle++ : piece.handle;
        if (piece.value == "{") {
            m_pieces[piece.handle] = &piece;
        }
        for (JsonPiece& child : piece.children) {
            assignHandles(child, &piece, isNew);
        }
    }

    /// Puts each value inside the piece on a line of its own, or none if `line` is empty.
    void layOut(JsonPiece& piece, const std::string& line) const {
        piece.beforeEnd = piece.children.empty() ? "" : line;
        for (JsonPiece& child : piece.children) {
            const bool isSpaced = &child != &piece.children.front() && m_colon.ends_with(' ');
            child.before = line.empty() ? std::string(isSpaced ? " " : "") : line + m_indentStep;
            child.colon = child.colon.empty() ? "" : m_colon;
            layOut(child, lastLineStart(child.before));
        }
    }

    /// The space before the first child may differ from that between the others.
    JsonPiece& insert(JsonPiece& parent, JsonChildren::iterator next, JsonPiece piece) {
        JsonChildren& children = parent.children;
        if (children.empty()) {
            const std::string line = lastLineStart(parent.before);
            parent.beforeEnd = line;
            piece.before = line.empty() ? line : line + m_indentStep;
        } else {
            piece.before = children.back().before;
            if (next == children.begin()) {
                std::swap(piece.before, next->before);
            }
        }
        piece.after.clear();
        layOut(piece, lastLineStart(piece.before));
        JsonPiece& placed = *children.insert(next, std::move(piece));
        assignHandles(placed, &parent, true);
        return placed;
    }

    static void remove(JsonPiece& piece) {
        JsonChildren& children = piece.parent->children;
        const auto place =
            std::ranges::find_if(children, [&](const JsonPiece& each) { return &each == &piece; });
        if (place == children.begin() && children.size() > 1) {
            std::next(place)->before = piece.before;
        }
        if (children.size() == 1) {
            piece.parent->beforeEnd.clear();
        }
        children.erase(place);
    }

    /// A new member goes in the order of the alphabet, as Tiled has them.
    JsonPiece& set(JsonPiece& object, const std::string& key, const std::string& json) {
        JsonPiece made = parseJsonTree(json);
        JsonPiece* old = memberOf(object, key);
        if (!old) {
            made.key = key;
            made.colon = m_colon;
            const auto later = std::ranges::find_if(
                object.children, [&](const JsonPiece& each) { return each.key > key; });
            return insert(object, later, std::move(made));
        }
        old->value = made.value;
        old->children = std::move(made.children);
        layOut(*old, lastLineStart(old->before));
        assignHandles(*old, &object, true);
        return *old;
    }

    JsonPiece& listIn(JsonPiece& object, const std::string& key) {
        JsonPiece* list = memberOf(object, key);
        return list && list->isContainer() ? *list : set(object, key, "[]");
    }

    Handle append(Handle owner, const std::string& key, JsonPiece piece) {
        JsonPiece& list = listIn(*m_pieces.at(owner), key);
        return insert(list, list.children.end(), std::move(piece)).handle;
    }

    JsonPiece m_root;
    std::map<Handle, JsonPiece*> m_pieces; ///< The objects.
    Handle m_nextHandle;
    std::string m_colon;
    std::string m_indentStep;
};

} // namespace

std::unique_ptr<Markup> jsonMarkup(std::string_view text) {
    return std::make_unique<JsonMarkup>(text);
}

} // namespace colisa::tiled
