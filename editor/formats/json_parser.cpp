#include "formats/json_parser.hpp"

#include "formats/import_checks.hpp"

#include <QByteArrayView>

#include <charconv>
#include <utility>

namespace colisa {
namespace {

/// Tells whether a number that a double cannot hold is too large, rather than too small. Qt 6.4's
/// toDouble cannot: it gives zero for both.
bool overflows(std::string_view number) {
    const std::size_t mark = std::min(number.find_first_of("eE"), number.size());
    const std::size_t point = std::min(number.find('.'), mark);
    const std::string_view exponent = number.substr(std::min(mark + 1, number.size()));
    const double power =
        exponent.empty() ? 0
                         : parseNumber(exponent).value_or(exponent.front() == '-' ? -1e300 : 1e300);
    return power + static_cast<double>(point) -
               static_cast<double>(number.find_first_of("123456789")) >
           0;
}

Message faultAtStartOf(std::string_view rest, const Message& expected) {
    if (rest.empty()) {
        return Message::tr("malformed JSON: the file ends too soon; it may have been cut short");
    }
    for (const char* word : {"NaN", "nan", "Inf", "inf"}) {
        if (rest.starts_with(word)) {
            return Message::tr("a number is not finite");
        }
    }
    if (rest.starts_with("//") || rest.starts_with("/*")) {
        return Message::tr("malformed JSON: comments are not allowed");
    }
    const std::string_view word =
        rest.substr(0, std::min<std::size_t>(rest.find_first_of(" \t\r\n,:]}", 1), 24));
    return Message::tr("malformed JSON: expected %1, but found %2").arg(expected, inQuotes(word));
}

} // namespace

/// Reads the tokens of strict JSON (RFC 8259), in UTF-8. White space before each is passed over.
/// A fault throws PlacedError.
class JsonParser::Scanner {
public:
    Scanner(std::string_view text, std::deque<std::string>& unescaped)
        : m_text(text), m_unescaped(unescaped) {}

    std::size_t offset() const { return m_at; }
    bool isNext(char wanted) { return next() == wanted; }

    bool atEnd() {
        // Some programs pad a file with zeros, or end it with Ctrl+Z.
        next();
        return m_text.find_first_not_of(std::string_view("\0\x1A", 2), m_at) ==
               std::string_view::npos;
    }

    /// Takes the character if it is next.
    bool skip(char wanted) { return isNext(wanted) && skipHere(wanted); }

    /// Reads a whole value, or just the opening bracket of an array or object.
    JsonNode value() {
        const char first = next();
        JsonNode node;
        node.offset = m_at;
        if (first == '"') {
            node.type = JsonNode::String;
            node.text = string();
            return node;
        }
        const std::string_view rest = m_text.substr(m_at);
        if (first == '-' || (first >= '0' && first <= '9')) {
            node.type = JsonNode::Number;
            node.number = number();
        } else if (first == '[' || first == '{') {
            node.type = first == '[' ? JsonNode::Array : JsonNode::Object;
            ++m_at;
            return node;
        } else if (rest.starts_with("true") || rest.starts_with("false")) {
            node.type = JsonNode::Boolean;
            node.number = first == 't' ? 1 : 0;
            m_at += first == 't' ? 4 : 5;
        } else if (rest.starts_with("null")) {
            m_at += 4;
        } else {
            fail(Message::tr("a value"));
        }
        node.text = rest.substr(0, m_at - node.offset);
        return node;
    }

    /// If the array just opened holds only whole numbers, skips it and returns them as text.
    std::string_view wholeNumbers() {
        const std::size_t end = m_text.find_first_not_of("0123456789, \t\r\n", m_at);
        if (end == std::string_view::npos || m_text[end] != ']' || end == m_at) {
            return {};
        }
        const std::size_t start = std::exchange(m_at, end + 1);
        return m_text.substr(start, end - start);
    }

    /// Reads a member's key and its colon.
    std::string_view key() {
        if (!isNext('"')) {
            fail(Message::tr("a key in double quotes"));
        }
        const std::string_view name = string();
        if (!skip(':')) {
            fail(Message::tr("a colon"));
        }
        return name;
    }

    /// Throws an error that says that `expected` should have come next.
    [[noreturn]] void fail(const Message& expected) const {
        throw PlacedError(m_at, faultAtStartOf(m_text.substr(m_at), expected));
    }

private:
    char current() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }

    char next() {
        while (current() == ' ' || current() == '\n' || current() == '\r' || current() == '\t') {
            ++m_at;
        }
        return current();
    }

    /// Takes the character if it is the current one, with no white space before it.
    bool skipHere(char wanted) {
        if (current() != wanted) {
            return false;
        }
        ++m_at;
        return true;
    }

    void digits() {
        std::size_t end = m_at;
        while (end < m_text.size() && m_text[end] >= '0' && m_text[end] <= '9') {
            ++end;
        }
        if (end == m_at) {
            fail(Message::tr("a digit"));
        }
        m_at = end;
    }

    double number() {
        const std::size_t start = m_at;
        const bool negative = skipHere('-');
        if (!skipHere('0')) {
            digits();
        }
        if (skipHere('.')) {
            digits();
        }
        if (skipHere('e') || skipHere('E')) {
            if (current() == '+' || current() == '-') {
                ++m_at;
            }
            digits();
        }
        const std::string_view text = m_text.substr(start, m_at - start);
        double value = negative ? -0.0 : 0.0; // a number that is too small is left as this
        if (std::from_chars(text.data(), text.data() + text.size(), value).ec != std::errc() &&
            overflows(text)) {
            throw PlacedError(
                start,
                Message::tr("the number %1 is beyond 1e30, and not finite").arg(inQuotes(text)));
        }
        return value;
    }

    std::string_view string() {
        const std::size_t start = ++m_at;
        bool escapes = false;
        bool ascii = true;
        for (; current() != '"'; ++m_at) {
            if (current() == '\\' && m_at + 1 < m_text.size()) {
                escapes = true;
                ++m_at;
            }
            const auto byte = static_cast<unsigned char>(current());
            if (byte < 0x20) {
                fail(Message::tr("the closing quote"));
            }
            ascii = ascii && byte < 0x80;
        }
        const std::string_view raw = m_text.substr(start, m_at++ - start);
        if (!ascii && !QByteArrayView(raw).isValidUtf8()) {
            throw PlacedError(start, Message::tr("the text is not UTF-8; save the file as UTF-8"));
        }
        return escapes ? unescaped(start) : raw;
    }

    /// Goes over the string that has just been read again, from its start.
    std::string_view unescaped(std::size_t start) {
        std::string& text = m_unescaped.emplace_back();
        for (m_at = start; current() != '"';) {
            if (current() != '\\') {
                text += m_text[m_at++];
                continue;
            }
            // A run of escapes is taken whole, since a surrogate pair is two of them.
            const std::size_t runStart = m_at;
            QString run;
            while (current() == '\\') {
                run += escape();
            }
            if (!run.isValidUtf16()) {
                throw PlacedError(
                    runStart,
                    Message::tr("malformed JSON: a \\u escape is half of a surrogate pair"));
            }
            text += run.toStdString();
        }
        ++m_at;
        return text;
    }

    char16_t escape() {
        constexpr std::string_view letters = "\"\\/bfnrt";
        constexpr std::u16string_view meanings = u"\"\\/\b\f\n\r\t";
        if (const std::size_t which = letters.find(m_text[m_at + 1]); which < letters.size()) {
            m_at += 2;
            return meanings[which];
        }
        const std::string_view hex = m_text.substr(m_at + 2, 4);
        std::uint16_t unit = 0;
        if (m_text[m_at + 1] != 'u' ||
            std::from_chars(hex.data(), hex.data() + hex.size(), unit, 16).ptr - hex.data() != 4) {
            fail(Message::tr("an escape, such as \\\\ for a backslash"));
        }
        m_at += 6;
        return unit;
    }

    std::string_view m_text;
    std::size_t m_at = 0;
    std::deque<std::string>& m_unescaped;
};

const JsonNode& JsonParser::parse(std::string_view text) {
    Scanner scanner(text, m_unescaped);
    m_nodes.clear();
    m_open.clear();
    if (scanner.atEnd()) {
        throw PlacedError(0, Message::tr("the file is empty"));
    }
    parseValue(scanner, {});
    if (!scanner.atEnd()) {
        scanner.fail(Message::tr("the end of the file"));
    }
    return m_nodes.front();
}

void JsonParser::parseValue(Scanner& scanner, std::string_view key) {
    const std::size_t index = m_nodes.size();
    m_nodes.push_back(scanner.value());
    m_nodes.back().key = key;
    const JsonNode::Type type = m_nodes.back().type;
    if (type != JsonNode::Array && type != JsonNode::Object) {
        return;
    }
    if (type == JsonNode::Array && !m_textKey.empty() && key == m_textKey) {
        m_nodes.back().text = scanner.wholeNumbers();
        if (!m_nodes.back().text.empty()) {
            return;
        }
    }
    checkNesting(m_open.size(), m_nodes.back().offset);
    m_open.push_back(index);
    parseContents(scanner, type == JsonNode::Array ? ']' : '}');
    m_nodes[index].extent = m_nodes.size() - index;
    if (type == JsonNode::Object) {
        refuseRepeatedKeys(m_nodes[index]);
    }
    m_open.pop_back();
}

void JsonParser::parseContents(Scanner& scanner, char closer) {
    if (scanner.skip(closer)) {
        return;
    }
    const ElementHandler* const handler = m_open.size() == 2 ? currentHandler() : nullptr;
    do {
        if (scanner.isNext(closer)) {
            throw PlacedError(
                scanner.offset(),
                Message::tr("malformed JSON: a comma comes before the closing bracket"));
        }
        const std::size_t index = m_nodes.size();
        parseValue(scanner, closer == '}' ? scanner.key() : std::string_view());
        if (handler) {
            (*handler)(m_nodes[index]);
            m_nodes.resize(index);
        }
    } while (scanner.skip(','));
    if (!scanner.skip(closer)) {
        scanner.fail(Message::tr("a comma or %1").arg(std::string(1, closer)));
    }
}

void JsonParser::refuseRepeatedKeys(const JsonNode& object) {
    m_members.clear();
    for (const JsonNode& member : object) {
        m_members.push_back(&member);
    }
    std::ranges::sort(m_members, [](const JsonNode* a, const JsonNode* b) {
        return a->key.size() != b->key.size() ? a->key.size() < b->key.size() : a->key < b->key;
    });
    const auto repeat = std::ranges::adjacent_find(m_members, {}, &JsonNode::key);
    if (repeat != m_members.end()) {
        throw PlacedError(std::max(repeat[0]->offset, repeat[1]->offset),
                          Message::tr("the key %1 is given twice").arg(inQuotes(repeat[0]->key)));
    }
}

const JsonParser::ElementHandler* JsonParser::currentHandler() const {
    if (m_open.size() < 2 || m_nodes[m_open[1]].type != JsonNode::Array) {
        return nullptr;
    }
    const auto found = m_handlers.find(m_nodes[m_open[1]].key);
    return found == m_handlers.end() ? nullptr : &found->second;
}

const JsonNode* JsonParser::unfinishedElement() {
    if (m_open.size() < 3 || !currentHandler()) {
        return nullptr;
    }
    for (const std::size_t index : m_open) {
        m_nodes[index].extent = m_nodes.size() - index;
    }
    return &m_nodes[m_open[2]];
}

} // namespace colisa
