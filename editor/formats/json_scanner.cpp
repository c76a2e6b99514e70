#include "formats/json_scanner.hpp"

#include <QByteArrayView>

#include <charconv>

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

} // namespace

bool JsonScanner::atEnd() {
    // Some programs pad a file with zeros, or end it with Ctrl+Z.
    next();
    return m_text.find_first_not_of(std::string_view("\0\x1A", 2), m_at) == std::string_view::npos;
}

void JsonScanner::fail(const Message& expected) const {
    const std::string_view rest = m_text.substr(m_at);
    if (rest.empty()) {
        throw PlacedError(
            m_at,
            Message::tr("malformed JSON: the file ends too soon; it may have been cut short"));
    }
    for (const char* word : {"NaN", "nan", "Inf", "inf"}) {
        if (rest.starts_with(word)) {
            throw PlacedError(m_at, Message::tr("a number is not finite"));
        }
    }
    if (rest.starts_with("//") || rest.starts_with("/*")) {
        throw PlacedError(m_at, Message::tr("malformed JSON: comments are not allowed"));
    }
    const std::string_view word =
        rest.substr(0, std::min<std::size_t>(rest.find_first_of(" \t\r\n,:]}", 1), 24));
    throw PlacedError(
        m_at,
        Message::tr("malformed JSON: expected %1, but found %2").arg(expected, inQuotes(word)));
}

JsonNode JsonScanner::value() {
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

std::string_view JsonScanner::key() {
    if (!isNext('"')) {
        fail(Message::tr("a key in double quotes"));
    }
    const std::string_view name = string();
    if (!skip(':')) {
        fail(Message::tr("a colon"));
    }
    return name;
}

void JsonScanner::digits() {
    std::size_t end = m_at;
    while (end < m_text.size() && m_text[end] >= '0' && m_text[end] <= '9') {
        ++end;
    }
    if (end == m_at) {
        fail(Message::tr("a digit"));
    }
    m_at = end;
}

double JsonScanner::number() {
    const std::size_t start = m_at;
    const bool negative = current() == '-';
    if (negative) {
        ++m_at;
    }
    if (current() == '0') {
        ++m_at;
    } else {
        digits();
    }
    if (current() == '.') {
        ++m_at;
        digits();
    }
    if (current() == 'e' || current() == 'E') {
        ++m_at;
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
            start, Message::tr("the number %1 is beyond 1e30, and not finite").arg(inQuotes(text)));
    }
    return value;
}

std::string_view JsonScanner::string() {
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
std::string_view JsonScanner::unescaped(std::size_t start) {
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
                runStart, Message::tr("malformed JSON: a \\u escape is half of a surrogate pair"));
        }
        text += run.toStdString();
    }
    ++m_at;
    return text;
}

char16_t JsonScanner::escape() {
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

} // namespace colisa
