#pragma once

#include "formats/json_value.hpp"

#include <deque>
#include <utility>

namespace colisa {

/// Reads the tokens of strict JSON (RFC 8259), in UTF-8. White space before each is passed over.
/// A fault throws PlacedError.
class JsonScanner {
public:
    explicit JsonScanner(std::string_view text = {}) : m_text(text) {}

    std::size_t offset() const { return m_at; }
    bool atEnd();
    bool isNext(char wanted) { return next() == wanted; }

    /// Takes the character if it is next.
    bool skip(char wanted) {
        if (!isNext(wanted)) {
            return false;
        }
        ++m_at;
        return true;
    }

    /// Reads a whole value, or just the opening bracket of an array or object.
    JsonNode value();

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
    std::string_view key();

    /// Throws an error that says that `expected` should have come next.
    [[noreturn]] void fail(const Message& expected) const;

private:
    char current() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }

    char next() {
        while (current() == ' ' || current() == '\n' || current() == '\r' || current() == '\t') {
            ++m_at;
        }
        return current();
    }

    void digits();
    double number();
    std::string_view string();
    std::string_view unescaped(std::size_t start);
    char16_t escape();

    std::string_view m_text;
    std::size_t m_at = 0;
    std::deque<std::string> m_unescaped; ///< The strings that had escapes, decoded.
};

} // namespace colisa
