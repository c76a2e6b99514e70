// Finds where a table's rows begin, and what separates their cells.
#pragma once

#include "formats/table/columns.hpp"
#include "formats/table/syntax.hpp"

namespace colisa::table {

struct Header {
    Records rows;                      ///< Its next row is the first of the data.
    std::vector<std::string> headings; ///< All are empty if no row names the columns.
    bool followsATitle = false;

    bool isNamed() const { return !std::ranges::all_of(headings, &std::string::empty); }

    /// The cells of the first row of data, or none if it cannot be read.
    std::vector<std::string> firstRow() const;
};

/// Goes by the headings that are known or chosen, or failing that by where the numbers start.
/// Returns nothing if the text has neither.
std::optional<Header> findHeader(std::string_view text, const std::vector<ColumnChoice>& choices);

enum class SkippedRow : std::uint8_t { CommentOrHeader, Totals };

/// Visits each row of data, with any WKT in one cell. Throws Error for damaged text.
/// `skip` is told of the other rows.
void forEachRow(
    Records& rows, const Header& header, std::optional<std::size_t> wktPlace,
    const std::function<void(const std::vector<std::string>& cells)>& visit,
    const std::function<void(SkippedRow)>& skip = [](SkippedRow /*row*/) {});

} // namespace colisa::table
