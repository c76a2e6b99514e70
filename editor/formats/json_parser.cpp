#include "formats/json_parser.hpp"

#include <nlohmann/json.hpp>

namespace colisa {
namespace {

constexpr std::size_t deepestNesting = 200;

/// nlohmann's events carry no position, so its iterator reports how far it has read.
class TellingIterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    TellingIterator(const char* at, const char** tell) : m_at(at), m_tell(tell) {}

    reference operator*() const { return *m_at; }
    bool operator==(const TellingIterator& other) const { return m_at == other.m_at; }
    TellingIterator& operator++() {
        *m_tell = ++m_at;
        return *this;
    }

private:
    const char* m_at;
    const char** m_tell;
};

bool isNumberCharacter(char c) {
    return (c >= '0' && c <= '9') || c == '-' || c == '+' || c == '.' || c == 'e' || c == 'E';
}

/// What went wrong at `offset`, in our words where the slip is a common one.
Message syntaxCause(std::string_view text, std::size_t offset, const std::string& libraryText) {
    if (offset >= text.size()) {
        return Message::tr("the file ends too soon; it may have been cut short");
    }
    const std::string_view rest = text.substr(offset);
    if (rest.starts_with("NaN") || rest.starts_with("Inf") || rest.starts_with("inf") ||
        (offset > 0 && text.substr(offset - 1).starts_with("nan"))) {
        return Message::tr("a number is not finite");
    }
    const std::size_t before = offset == 0 ? offset : text.find_last_not_of(" \t\r\n", offset - 1);
    if ((rest[0] == ']' || rest[0] == '}') && before < offset && text[before] == ',') {
        return Message::tr("malformed JSON: a comma comes before the closing bracket");
    }
    if (rest.starts_with("//") || rest.starts_with("/*")) {
        return Message::tr("malformed JSON: comments are not allowed");
    }
    if (libraryText.find("UTF-8") != std::string::npos) {
        return Message::tr("the text is not UTF-8; save the file as UTF-8");
    }
    // The library's text reads "... - cause; last read: 'bytes'; expected ...". The bytes may be
    // long, or no text at all.
    std::string cause =
        libraryText.substr(std::min(libraryText.find(" - "), libraryText.size() - 3) + 3);
    return Message::tr("malformed JSON: %1").arg(cause.substr(0, cause.find("; last read")));
}

} // namespace

/// nlohmann's SAX interface.
class JsonParser::Events {
public:
    Events(JsonParser& parser, std::string_view text)
        : m_parser(parser), m_text(text), m_readTo(text.data()) {}

    void run() {
        nlohmann::json::sax_parse(TellingIterator(m_text.data(), &m_readTo),
                                  TellingIterator(m_text.data() + m_text.size(), &m_readTo), this);
        // The library takes a zero byte for the end.
        if (m_text[position() - 1] == '\0' &&
            m_text.find_first_not_of('\0', position()) < m_text.size()) {
            throw PlacedError(position() - 1, Message::tr("malformed JSON: more follows the end"));
        }
    }

    bool null() { return scalar(JsonNode::Null, 0, m_text.substr(position() - 4, 4)); }

    bool boolean(bool value) {
        const std::size_t length = value ? 4 : 5;
        return scalar(JsonNode::Boolean, value ? 1 : 0, m_text.substr(position() - length, length));
    }

    // Only numbers with a minus sign arrive as signed, so a zero here is "-0".
    bool number_integer(std::int64_t value) {
        return number(value == 0 ? -0.0 : static_cast<double>(value));
    }
    bool number_unsigned(std::uint64_t value) { return number(static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) { return number(value); }
    bool binary(nlohmann::json::binary_t& /*value*/) { return false; }

    bool string(std::string& value) {
        add(JsonNode::String, position() - std::min(position(), value.size() + 2)).string = value;
        return finished();
    }

    bool key(std::string& name) {
        m_key = name;
        return true;
    }

    bool start_object(std::size_t /*size*/) { return open(JsonNode::Object); }
    bool start_array(std::size_t /*size*/) { return open(JsonNode::Array); }
    bool end_array() { return close(); }

    bool end_object() {
        refuseRepeatedKeys(m_parser.m_open.back());
        return close();
    }

    bool parse_error(std::size_t readCount, const std::string& token,
                     const nlohmann::json::exception& error) {
        constexpr int numberOverflow = 406;
        const std::size_t offset = std::max<std::size_t>(readCount, 1) - 1;
        throw PlacedError(
            offset,
            error.id == numberOverflow
                ? Message::tr("the number %1 is beyond 1e30, and not finite").arg(inQuotes(token))
                : syntaxCause(m_text, offset, error.what()));
    }

private:
    std::size_t position() const { return static_cast<std::size_t>(m_readTo - m_text.data()); }

    JsonNode& add(JsonNode::Type type, std::size_t offset) {
        if (m_parser.m_used == m_parser.m_nodes.size()) {
            m_parser.m_nodes.emplace_back();
        }
        JsonNode& node = m_parser.m_nodes[m_parser.m_used++];
        node.type = type;
        node.extent = 1;
        node.offset = offset;
        node.key.clear();
        if (!m_key.empty()) {
            node.key = m_key;
            m_key.clear();
        }
        return node;
    }

    bool scalar(JsonNode::Type type, double value, std::string_view source) {
        JsonNode& node = add(type, static_cast<std::size_t>(source.data() - m_text.data()));
        node.number = value;
        node.source = source;
        return finished();
    }

    bool number(double value) {
        // The library has read one character past the number, unless the text ended.
        const std::size_t end = position() - (isNumberCharacter(m_text[position() - 1]) ? 0 : 1);
        std::size_t start = end;
        while (start > 0 && isNumberCharacter(m_text[start - 1])) {
            --start;
        }
        return scalar(JsonNode::Number, value, m_text.substr(start, end - start));
    }

    bool open(JsonNode::Type type) {
        if (m_parser.m_open.size() == deepestNesting) {
            throw PlacedError(
                position() - 1,
                Message::tr("brackets are nested more than %1 deep, which is the limit")
                    .arg(deepestNesting));
        }
        m_parser.m_open.push_back(m_parser.m_used);
        add(type, position() - 1);
        return true;
    }

    bool close() {
        const std::size_t index = m_parser.m_open.back();
        m_parser.m_nodes[index].extent = m_parser.m_used - index;
        m_parser.m_open.pop_back();
        return finished();
    }

    /// A value has ended. If it is an element of the streamed array, it is handed over and dropped.
    bool finished() {
        if (m_parser.m_open.size() == 2 && m_parser.inStreamedArray()) {
            m_parser.m_used = m_parser.m_open[1] + 1;
            m_parser.m_handler(m_parser.m_nodes[m_parser.m_used]);
        }
        return true;
    }

    void refuseRepeatedKeys(std::size_t index) {
        JsonNode& object = m_parser.m_nodes[index];
        object.extent = m_parser.m_used - index;
        m_members.clear();
        for (const JsonNode& member : object) {
            m_members.push_back(&member);
        }
        const auto byKey = [](const JsonNode* a, const JsonNode* b) {
            return a->key.size() != b->key.size() ? a->key.size() < b->key.size() : a->key < b->key;
        };
        std::sort(m_members.begin(), m_members.end(), byKey);
        const auto repeat = std::adjacent_find(
            m_members.begin(), m_members.end(),
            [](const JsonNode* a, const JsonNode* b) { return a->key == b->key; });
        if (repeat != m_members.end()) {
            throw PlacedError(
                std::max(repeat[0]->offset, repeat[1]->offset),
                Message::tr("the key %1 is given twice").arg(inQuotes(repeat[0]->key)));
        }
    }

    JsonParser& m_parser;
    std::string_view m_text;
    const char* m_readTo;
    std::string m_key;
    std::vector<const JsonNode*> m_members;
};

bool JsonParser::inStreamedArray() const {
    return m_handler && m_open.size() >= 2 && m_nodes[m_open[1]].type == JsonNode::Array &&
           m_nodes[m_open[1]].key == m_streamedKey;
}

const JsonNode& JsonParser::parse(std::string_view text) {
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        throw PlacedError(0, Message::tr("the file is empty"));
    }
    m_used = 0;
    m_open.clear();
    Events(*this, text).run();
    return m_nodes.front();
}

const JsonNode* JsonParser::unfinishedElement() {
    if (m_open.size() < 3 || !inStreamedArray()) {
        return nullptr;
    }
    for (const std::size_t index : m_open) {
        m_nodes[index].extent = m_used - index;
    }
    return &m_nodes[m_open[2]];
}

TextPlace placeIn(std::string_view text, std::size_t offset) {
    TextPlace place;
    for (std::size_t i = 0; i < std::min(offset, text.size()); ++i) {
        if (text[i] == '\n' || (text[i] == '\r' && !text.substr(i).starts_with("\r\n"))) {
            place = {place.line + 1, 1};
        } else if ((static_cast<unsigned char>(text[i]) & 0xC0U) != 0x80U) {
            ++place.column;
        }
    }
    return place;
}

} // namespace colisa
