#include "formats/table/data_rows.hpp"

namespace colisa::table {
namespace {

bool isComment(const Records& row, const Header& header) {
    const std::vector<std::string>& cells = row.cells();
    const bool spaced = row.separator() == ' ';
    return cells[0].starts_with('#') &&
           (cells.size() == 1 ||
            (spaced && (cells[0] == "#" || cells.size() != header.headings.size())));
}

/// A spreadsheet's last row, whose sums would pass for a shape, and whose label for an id.
bool isRowOfTotals(const Records& row) {
    const QByteArrayView label(row.cells()[0]);
    const auto isLabel = [&](const char* word) {
        return label.compare(word, Qt::CaseInsensitive) == 0;
    };
    return (label.startsWith('t') || label.startsWith('T')) &&
           std::ranges::any_of(std::array{"total", "totals", "totales"}, isLabel) &&
           nextRowOf(row).cells().empty();
}

/// Joins up WKT that was not in quotes, and so was split into cells at its own commas.
void rejoinWkt(std::vector<std::string>& cells, std::size_t place) {
    std::ptrdiff_t open = 0;
    std::size_t end = place;
    for (; end < cells.size() && (end == place || open > 0); ++end) {
        open += std::ranges::count(cells[end], '(') - std::ranges::count(cells[end], ')');
        if (end > place) {
            cells[place] += "," + cells[end];
        }
    }
    if (end > place) {
        cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(place) + 1,
                    cells.begin() + static_cast<std::ptrdiff_t>(end));
    }
}

} // namespace

DataRows::DataRows(const Header& header, std::optional<std::size_t> wktPlace,
                   std::function<void(SkippedRow)> skip)
    : m_header(header), m_records(header.rows), m_wktPlace(wktPlace), m_skip(std::move(skip)),
      m_leastWidth(header.headings.size()) {}

/// Some programs leave out the empty cells at the end of a row. So a last row that has no line end
/// is taken as cut off only if it is shorter than every other.
bool DataRows::isCutOff() {
    if (m_header.isOfALog && m_records.lacksLineEnd() && m_records.width() < m_leastWidth) {
        return true;
    }
    if (m_records.width() > 1) { // a frame's number may stand alone
        m_leastWidth = std::min(m_leastWidth, m_records.width());
    }
    return false;
}

bool DataRows::hasOnly(std::optional<std::size_t> place) const {
    return place && cells().size() == *place + 1 &&
           std::ranges::all_of(std::span(cells()).first(*place), &std::string::empty);
}

bool DataRows::next() try {
    while (m_records.next()) {
        if (isComment(m_records, m_header) || m_records.cells() == m_header.headings) {
            m_skip(SkippedRow::CommentOrHeader);
        } else if (isRowOfTotals(m_records)) {
            m_skip(SkippedRow::Totals);
        } else if (isCutOff()) {
            m_skip(SkippedRow::CutOff);
        } else {
            if (m_wktPlace) {
                m_joined = m_records.cells();
                rejoinWkt(m_joined, *m_wktPlace);
            }
            return true;
        }
    }
    return false;
} catch (const Error&) { // as for a quotation mark that never closes
    if (!m_header.isOfALog || !m_records.isInUnendedLine()) {
        throw;
    }
    m_skip(SkippedRow::CutOff);
    return false;
}

} // namespace colisa::table
