#include "formats/tiled/json_tree.hpp"

#include <utility>

namespace colisa::tiled {
namespace {

class JsonTreeParser {
public:
    explicit JsonTreeParser(std::string_view text) : m_text(text) {}

    JsonPiece parse() {
        JsonPiece root{space()};
        readValue(root);
        root.after = takeTo(m_text.size());
        return root;
    }

private:
    char current() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }

    std::string takeTo(std::size_t end) {
        const std::size_t start = std::exchange(m_at, std::min(end, m_text.size()));
        return std::string(m_text.substr(start, m_at - start));
    }

    std::string space() { return takeTo(m_text.find_first_not_of(" \t\r\n", m_at)); }

    std::string string() {
        std::size_t end = m_at + 1;
        while (end < m_text.size() && m_text[end] != '"') {
            end += m_text[end] == '\\' ? 2 : 1;
        }
        return takeTo(end + 1);
    }

    void readValue(JsonPiece& piece) {
        piece.handle = m_at;
        // A layer's cells are never edited, and far too many to have a piece each.
        const std::size_t afterNumbers = m_text.find_first_not_of("0123456789, \t\r\n", m_at + 1);
        if (piece.key == "data" && current() == '[' && m_text.at(afterNumbers) == ']') {
            piece.value = takeTo(afterNumbers + 1);
        } else if (current() == '[' || current() == '{') {
            piece.value = takeTo(m_at + 1);
            readChildren(piece);
        } else {
            piece.value =
                current() == '"' ? string() : takeTo(m_text.find_first_of(" \t\r\n,]}", m_at));
        }
    }

    void readChildren(JsonPiece& parent) {
        parent.beforeEnd = space();
        while (current() != ']' && current() != '}' && current() != '\0') {
            JsonPiece& child = parent.children.emplace_back(JsonPiece{std::move(parent.beforeEnd)});
            if (parent.value == "{") {
                const std::string quoted = string();
                child.key = quoted.substr(1, quoted.size() - 2);
                child.colon = takeTo(m_text.find_first_not_of(" \t\r\n:", m_at));
            }
            readValue(child);
            parent.beforeEnd = space();
            if (current() == ',') {
                ++m_at;
                child.after = std::exchange(parent.beforeEnd, space());
            }
        }
        takeTo(m_at + 1);
    }

    std::string_view m_text;
    std::size_t m_at = 0;
};

} // namespace

JsonPiece parseJsonTree(std::string_view text) {
    return JsonTreeParser(text).parse();
}

void writeJsonTree(const JsonPiece& piece, std::string& text,
                   std::map<std::size_t, std::size_t>& positions) {
    text += piece.before;
    if (!piece.colon.empty()) {
        text.append("\"").append(piece.key).append("\"").append(piece.colon);
    }
    if (piece.value == "{") {
        positions.emplace(piece.handle, text.size());
    }
    text += piece.value;
    for (const JsonPiece& child : piece.children) {
        text += &child == &piece.children.front() ? "" : ",";
        writeJsonTree(child, text, positions);
    }
    if (piece.isContainer()) {
        text.append(piece.beforeEnd).append(piece.value == "[" ? "]" : "}");
    }
    text += piece.after;
}

} // namespace colisa::tiled
