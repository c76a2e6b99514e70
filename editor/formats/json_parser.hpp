// JSON that remembers where in its file each value stood.
#pragma once

#include "formats/diagnostics.hpp"
#include "scene/json_text.hpp"

#include <cstdint>
#include <deque>

namespace colisa {

/// One value. The values inside an array or object follow it directly, so a tree is one array.
struct JsonNode {
    enum Type : std::uint8_t { Null, Boolean, Number, String, Array, Object };

    Type type = Null;
    std::size_t extent = 1; ///< The number of nodes in its subtree, itself included.
    std::size_t offset = 0; ///< The byte of the text at which it starts.
    double number = 0;      ///< Also a Boolean's 0 or 1.
    std::string_view key;   ///< Empty unless it is a member of an object.
    std::string_view text;  ///< A String's value, or another scalar as it was written.

    class Iterator {
    public:
        explicit Iterator(const JsonNode* node) : m_node(node) {}
        const JsonNode& operator*() const { return *m_node; }
        void operator++() { m_node += m_node->extent; }
        bool operator==(const Iterator&) const = default;

    private:
        const JsonNode* m_node;
    };

    /// These iterate over an array's elements or an object's members.
    Iterator begin() const { return Iterator(this + 1); }
    Iterator end() const { return Iterator(this + extent); }

    /// An object's member, or null. A member whose value is null counts as absent.
    const JsonNode* find(std::string_view name) const;

    /// Writes the value as JSON on one line, with its numbers as they were written.
    std::string toJson() const;
    /// Returns an object's member as its key and its JSON.
    RawMember toMember() const { return {std::string(key), toJson()}; }

    /// These throw PlacedError if the member is absent, or the value is of another type.
    const JsonNode& required(std::string_view name) const;
    const JsonNode& asArray() const { return as(Array); }
    const JsonNode& asObject() const { return as(Object); }
    std::string asString() const { return std::string(as(String).text); }
    double asNumber() const { return as(Number).number; }
    bool asBoolean() const { return as(Boolean).number != 0; }
    Vec2 asPoint() const;
    std::int64_t asWhole(std::int64_t least = INT64_MIN, std::int64_t most = INT64_MAX) const;
    std::string asOneOf(const std::vector<std::string>& keywords) const;

    /// These read a member that may be absent, and throw PlacedError if it is of another type.
    bool flag(std::string_view name, bool otherwise = false) const;
    double numberOr(std::string_view name, double otherwise) const;
    std::string stringOr(std::string_view name, const std::string& otherwise = {}) const;
    const JsonNode& list(std::string_view name) const;

    /// Throws a PlacedError that says what the value should have been.
    [[noreturn]] void expected(const Message& what) const;

private:
    const JsonNode& as(Type wanted) const;
};

/// Parses JSON. The elements of a long array can be handed over as they arrive, so that they need
/// not all be held. Nodes point into the text, which must outlive them.
///
/// It is our own because no library that was measured does this job as well. simdjson gives no
/// place for most faults in strings, and RapidJSON is slower once it gives the same nodes and
/// messages. docs/performance.md has the figures.
class JsonParser {
public:
    using ElementHandler = std::function<void(const JsonNode&)>;

    /// Each element of the top-level array `key` goes to `handler`, and the array is left empty.
    void stream(std::string key, ElementHandler handler) {
        m_handlers.emplace(std::move(key), std::move(handler));
    }

    /// An array of whole numbers under this key gets no elements, but keeps them as its `text`.
    void leaveAsText(std::string key) { m_textKey = std::move(key); }

    /// The root, which lasts as long as the parser. Throws PlacedError for malformed JSON, a
    /// repeated key, or nesting beyond the limit.
    const JsonNode& parse(std::string_view text);

    /// After a failure: as much as had been read of a streamed element, or null if outside one.
    const JsonNode* unfinishedElement();

private:
    class Scanner;

    void parseValue(Scanner& scanner, std::string_view key);
    void parseContents(Scanner& scanner, char closer);
    void refuseRepeatedKeys(const JsonNode& object);

    /// Null outside a streamed array.
    const ElementHandler* currentHandler() const;

    std::string m_textKey;
    std::map<std::string, ElementHandler, std::less<>> m_handlers;
    std::deque<std::string> m_unescaped; ///< The strings that had escapes, decoded.
    std::vector<JsonNode> m_nodes;
    std::vector<std::size_t> m_open; ///< The arrays and objects that have not yet ended.
    std::vector<const JsonNode*> m_members;
};

} // namespace colisa
