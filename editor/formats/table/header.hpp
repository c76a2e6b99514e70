// Finds where a table's rows begin, and what separates their cells.
#pragma once

#include "formats/table/columns.hpp"
#include "formats/table/syntax.hpp"

namespace colisa::table {

struct Header {
    Records rows;                      ///< Its next row is the first of the data.
    std::vector<std::string> headings; ///< All are empty if no row names the columns.
    bool followsATitle = false;
    bool isOfALog = false; ///< A running game wrote it, and may have stopped in mid-row.

    bool isNamed() const { return !std::ranges::all_of(headings, &std::string::empty); }

    /// The cells of the first row of data, or none if it cannot be read.
    std::vector<std::string> firstRow() const;
};

using HeaderScorer = std::function<HeaderScore(const std::vector<std::string>& cells)>;

/// Goes by the row that scores best, or failing that by where the numbers start. Returns nothing if
/// the text has neither.
std::optional<Header> findHeader(std::string_view text, const HeaderScorer& scoreOf);

/// Returns a copy that has moved on by one row. That row has no cells if the text has ended, and
/// may have too few if the text is damaged.
Records nextRowOf(Records records);

} // namespace colisa::table
