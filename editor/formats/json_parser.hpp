#pragma once

#include "formats/json_value.hpp"

#include <deque>

namespace colisa {

/// Parses JSON. The elements of one long array can be handed over as they arrive, so that they need
/// not all be held. Nodes point into the text, which must outlive them.
///
/// It is our own because no library that was measured does this job as well. simdjson gives no
/// place for most faults in strings, and RapidJSON is slower once it gives the same nodes and
/// messages. docs/performance.md has the figures.
class JsonParser {
public:
    using ElementHandler = std::function<void(const JsonNode&)>;

    JsonParser() = default;

    /// Each element of the top-level array `key` goes to `handler`, and the array is left empty.
    JsonParser(std::string key, ElementHandler handler)
        : m_streamedKey(std::move(key)), m_handler(std::move(handler)) {}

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
    bool inStreamedArray() const;

    std::string m_streamedKey;
    std::string m_textKey;
    ElementHandler m_handler;
    std::deque<std::string> m_unescaped; ///< The strings that had escapes, decoded.
    std::vector<JsonNode> m_nodes;
    std::vector<std::size_t> m_open; ///< The arrays and objects that have not yet ended.
    std::vector<const JsonNode*> m_members;
};

} // namespace colisa
