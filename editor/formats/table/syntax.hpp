// A table's text: how it splits into rows and cells, and how a cell spells a number.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace colisa::table {

/// Splits text into rows and cells, with any line ends. Spaces round a cell are dropped.
/// A space as the separator stands for any run of spaces and tabs.
class Records {
public:
    static constexpr std::size_t mostColumns = 16'384;

    Records(std::string_view text, char separator) : m_text(text), m_separator(separator) {}

    /// Moves to the next row that has something in it. Throws Error for a quote that never closes.
    bool next();

    /// The current row's cells, without any empty ones at the end.
    const std::vector<std::string>& cells() const { return m_cells; }

    /// Returns how many cells the row has, counting any empty ones at the end.
    std::size_t width() const { return m_width; }

    /// The current row's number as a spreadsheet shows it: from 1, and counting empty rows.
    std::size_t row() const { return m_row; }
    std::size_t offset() const { return m_at; }
    char separator() const { return m_separator; }
    void setSeparator(char separator) { m_separator = separator; }

    /// Whether the text ends in the current row, with no line end after it.
    bool lacksLineEnd() const { return m_at == m_text.size() && isInUnendedLine(); }

    /// Whether no line end follows the current place. Unlike `lacksLineEnd`, it works after `next`
    /// has thrown.
    bool isInUnendedLine() const {
        return m_text.find_first_of("\r\n", std::min(m_at, m_text.size() - 1)) ==
               std::string_view::npos;
    }

    /// Where a row starts, for coming back to it. After `goTo`, that row is the next.
    struct Start {
        std::size_t offset, row;
    };
    Start start() const { return {m_lineStart, m_row}; }
    void goTo(Start start) {
        m_at = start.offset;
        m_row = start.row - 1;
    }

    /// The current row as it was written.
    std::string_view line() const { return m_text.substr(m_lineStart, m_at - m_lineStart); }

private:
    bool isAtSeparator() const {
        return m_text[m_at] == m_separator || (m_separator == ' ' && m_text[m_at] == '\t');
    }
    std::string_view cell();
    std::string_view quotedCell();
    std::string_view untilBreak();

    std::string_view m_text;
    char m_separator;
    std::size_t m_at = 0;
    std::size_t m_lineStart = 0;
    std::size_t m_row = 0;
    std::size_t m_width = 0;
    std::vector<std::string> m_cells;
    std::string m_unquoted; ///< The last cell that was in quotes.
};

/// Removes spaces, of any width, at either end.
std::string_view withoutOuterSpaces(std::string_view text);

/// The same, but quick for a cell that has none, as nearly every cell is.
inline std::string_view trimmed(std::string_view text) {
    const auto isVisibleAscii = [](char letter) { return letter > ' ' && letter <= '~'; };
    const bool isBare =
        text.empty() || (isVisibleAscii(text.front()) && isVisibleAscii(text.back()));
    return isBare ? text : withoutOuterSpaces(text);
}

/// Whether a cell is empty, or is how some program writes that a value is missing, such as NA.
bool isMissing(std::string_view cell);

/// A number as people and spreadsheets write it: 1234.5, 1234,5, 1,234.5 or 1 234,5. It holds the
/// value if the decimal mark is a point, and if it is a comma. Either may be no number.
struct Numeral {
    explicit Numeral(std::string_view cell);

    std::optional<double> withPoint;
    std::optional<double> withComma;

    /// For example, 1,234 has a different value with each mark.
    bool isAmbiguous() const { return withPoint && withComma && *withPoint != *withComma; }

    /// With zero for the mark, an ambiguous number has no value.
    std::optional<double> value(char decimalMark) const;
};

/// The same as its Numeral's value, but quicker.
std::optional<double> numberIn(std::string_view cell, char decimalMark);
std::optional<std::int64_t> wholeNumberIn(std::string_view cell, char decimalMark);

} // namespace colisa::table
