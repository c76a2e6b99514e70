#include "formats/table/dialect.hpp"

namespace colisa::table {
namespace {

constexpr std::size_t mostTitleRows = 100;

Error noHeader(const std::optional<Records>& nearest) {
    std::string sets;
    for (const ColumnSet& set : allColumnSets()) {
        sets += (sets.empty() ? "" : "; ") + namesOf(set);
    }
    const Message needed =
        Message::tr("A header needs one of these sets, parted by commas, semicolons or tabs: %1")
            .arg(sets);
    return Error(nearest ? Message::tr("the header in row %1 lacks a column; it has %2. %3")
                               .arg(nearest->row(), inQuotes(listOf(nearest->cells())), needed)
                         : Message::tr("no row names the columns. %1").arg(needed));
}

/// What a table's numbers show of its decimal mark.
struct Evidence {
    bool points = false;
    bool commas = false;
    bool allUsual = true; ///< Every ambiguous number has the mark usual with this separator.
    std::string doubtful; ///< An example of an ambiguous number.
};

Evidence evidenceIn(Records& records, const Columns& columns, char usual) {
    Evidence found;
    const auto weigh = [&](std::string_view cell) {
        const Numeral numeral(cell);
        found.points = found.points || (numeral.withPoint && !numeral.withComma);
        found.commas = found.commas || (numeral.withComma && !numeral.withPoint);
        if (numeral.isAmbiguous()) {
            if (found.doubtful.empty() || cell.find(',') < cell.size()) {
                found.doubtful = cell;
            }
            found.allUsual = found.allUsual && cell.find(usual) != std::string_view::npos;
        }
    };
    try {
        while (records.next()) {
            for (std::size_t role = X; role < RoleCount; ++role) {
                if (const std::size_t place = columns.places[role].value_or(SIZE_MAX);
                    place < records.cells().size()) {
                    weigh(records.cells()[place]);
                }
            }
        }
    } catch (const Error&) { // NOLINT(*-empty-catch): it is reported when its row is read
    }
    return found;
}

} // namespace

Records findHeader(std::string_view text) {
    if (text.starts_with("sep=") || text.starts_with("\"sep=")) { // a spreadsheet shows no such row
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        text.remove_prefix(
            std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    std::optional<Records> best;
    HeaderScore bestScore{false, 1};
    for (const char separator : {',', ';', '\t'}) {
        Records records(text, separator);
        try {
            for (std::size_t seen = 0; seen < mostTitleRows && records.next(); ++seen) {
                const HeaderScore score = scoreAsHeader(records.cells());
                // Text in a later row may look like a header with another separator, so the earlier
                // of two sure rows wins.
                const bool hasRival =
                    best && bestScore.isSure() && best->offset() != records.offset();
                if (hasRival ? score.isSure() && records.offset() < best->offset()
                             : score > bestScore) {
                    bestScore = score;
                    best = records;
                }
                if (score.isSure()) {
                    break;
                }
            }
        } catch (const Error&) { // NOLINT(*-empty-catch): a real fault is met again on reading
        }
    }
    if (!best || !bestScore.hasColumnSet) {
        throw noHeader(best);
    }
    return *best;
}

char findDecimalMark(Records records, const Columns& columns, ImportWarnings& warnings) {
    const char usual = records.separator() == ';' ? ',' : '.';
    const auto [points, commas, allUsual, doubtful] = evidenceIn(records, columns, usual);
    if (points == commas && (points || !allUsual)) {
        return '\0';
    }
    const char mark = points || (!commas && usual == '.') ? '.' : ',';
    if (mark == ',' || doubtful.find(',') != std::string::npos ||
        (!points && records.separator() == '\t')) {
        if (const auto value = Numeral(doubtful).value(mark)) {
            warnings.add(Message::tr("Numbers such as %1 were read as %2 (--decimal)")
                             .arg(inQuotes(doubtful), *value));
        }
    }
    return mark;
}

} // namespace colisa::table
