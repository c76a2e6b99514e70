#pragma once

#include "formats/table/header.hpp"

namespace colisa::table {

enum class SkippedRow : std::uint8_t { CommentOrHeader, Totals, CutOff };

/// Goes through the rows that hold data, with any WKT in one cell. The header must outlive it.
class DataRows {
public:
    /// `skip` is told of the other rows.
    DataRows(
        const Header& header, std::optional<std::size_t> wktPlace,
        std::function<void(SkippedRow)> skip = [](SkippedRow /*row*/) {});

    /// Returns whether there is another. Throws Error for damaged text.
    bool next();

    const std::vector<std::string>& cells() const {
        return m_wktPlace ? m_joined : m_records.cells();
    }

    /// Empty if the table has no such column, or the row stops short of it.
    std::string_view cell(std::optional<std::size_t> place) const {
        return place && *place < cells().size() ? std::string_view(cells()[*place]) : "";
    }

    const Records& records() const { return m_records; }

    /// Makes the row that started there the next one.
    void goTo(Records::Start start) { m_records.goTo(start); }

    /// Whether that is the only cell of the row with anything in it.
    bool hasOnly(std::optional<std::size_t> place) const;

private:
    bool isCutOff();

    const Header& m_header;
    Records m_records;
    std::optional<std::size_t> m_wktPlace;
    std::function<void(SkippedRow)> m_skip;
    std::vector<std::string> m_joined;
    std::size_t m_leastWidth;
};

} // namespace colisa::table
