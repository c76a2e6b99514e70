#pragma once

#include "formats/json_value.hpp"

namespace colisa {

/// Parses JSON, handing over the elements of one long array as they arrive so that they need not
/// all be held. Nodes point into the text, which must outlive them.
class JsonParser {
public:
    using ElementHandler = std::function<void(const JsonNode&)>;

    JsonParser() = default;

    /// Each element of the top-level array `key` goes to `handler`, and the array is left empty.
    JsonParser(std::string key, ElementHandler handler)
        : m_streamedKey(std::move(key)), m_handler(std::move(handler)) {}

    /// The root, which lasts as long as the parser. Throws PlacedError for malformed JSON, a
    /// repeated key, or nesting beyond the limit.
    const JsonNode& parse(std::string_view text);

    /// After a failure: as much as had been read of a streamed element, or null if outside one.
    const JsonNode* unfinishedElement();

private:
    class Events;

    bool inStreamedArray() const;

    std::string m_streamedKey;
    ElementHandler m_handler;
    std::vector<JsonNode> m_nodes; ///< The first m_used are live; the rest keep their buffers.
    std::size_t m_used = 0;
    std::vector<std::size_t> m_open; ///< The arrays and objects that have not yet ended.
};

/// "line L, column C" of an offset, both counted from 1, with any style of line end.
struct TextPlace {
    std::size_t line = 1;
    std::size_t column = 1;
};
TextPlace placeIn(std::string_view text, std::size_t offset);

} // namespace colisa
