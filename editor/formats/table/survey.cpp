#include "formats/table/survey.hpp"

#include "formats/import_checks.hpp"
#include "formats/wkt_format.hpp"

namespace colisa::table {
namespace {

void lookThrough(const Header& header, std::optional<std::size_t> wktPlace,
                 const std::function<void(const std::vector<std::string>& cells)>& visit) {
    try {
        Records rows = header.rows;
        forEachRow(rows, header, wktPlace, visit);
    } catch (const Error&) { // NOLINT(*-empty-catch): it is reported when its row is read
    }
}

std::string_view cellAt(const std::vector<std::string>& cells, std::optional<std::size_t> place) {
    return place && *place < cells.size() ? std::string_view(cells[*place]) : "";
}

/// What a table's numbers show of its decimal mark.
class Evidence {
public:
    explicit Evidence(char separator) : m_separator(separator) {}

    void weigh(std::string_view cell) {
        const Numeral numeral(cell);
        m_points = m_points || (numeral.withPoint && !numeral.withComma);
        m_commas = m_commas || (numeral.withComma && !numeral.withPoint);
        if (numeral.isAmbiguous()) {
            if (m_doubtful.empty() || cell.find(',') < cell.size()) {
                m_doubtful = cell;
            }
            m_allUsual = m_allUsual && cell.find(usualMark()) != std::string_view::npos;
        }
    }

    char decimalMark(ImportWarnings& warnings) const {
        if (m_points == m_commas && (m_points || !m_allUsual)) {
            return '\0';
        }
        const char mark = m_points || (!m_commas && usualMark() == '.') ? '.' : ',';
        if (mark == ',' || m_doubtful.find(',') != std::string::npos ||
            (!m_points && m_separator != ',')) {
            if (const auto value = Numeral(m_doubtful).value(mark)) {
                warnings.add(Message::tr("Numbers such as %1 were read as %2 (--decimal)")
                                 .arg(inQuotes(m_doubtful), *value));
            }
        }
        return mark;
    }

private:
    char usualMark() const { return m_separator == ';' ? ',' : '.'; }

    char m_separator;
    bool m_points = false;
    bool m_commas = false;
    bool m_allUsual = true; ///< Every ambiguous number has the mark usual with this separator.
    std::string m_doubtful; ///< An example of an ambiguous number.
};

} // namespace

bool holdsOnlyKinds(const Header& header, std::size_t place) {
    // WKT to the left of the column may be split at its commas.
    const std::vector<std::string> first = header.firstRow();
    const auto wktPlace =
        static_cast<std::size_t>(std::ranges::find_if(first, isWkt) - first.begin());
    bool any = false;
    bool all = true;
    lookThrough(header, wktPlace < place ? std::optional(wktPlace) : std::nullopt,
                [&](const std::vector<std::string>& cells) {
                    if (const std::string_view cell = cellAt(cells, place);
                        all && !isMissing(cell)) {
                        any = true;
                        all = kindsNamed(cell).has_value();
                    }
                });
    return any && all;
}

Survey survey(const Header& header, const Columns& columns, char decimalMark,
              ImportWarnings& warnings) {
    Evidence evidence(header.rows.separator());
    std::map<char, std::string> textIdWith; // the first, for each decimal mark
    lookThrough(header, columns.places[Wkt], [&](const std::vector<std::string>& cells) {
        // In a row that has a shape without them, the spare columns may hold any text.
        const auto isFilled = [&](Role role) {
            return !isMissing(cellAt(cells, columns.places[role]));
        };
        const bool needsSpares = std::ranges::none_of(allColumnSets(), [&](const ColumnSet& set) {
            return std::ranges::all_of(set.roles, isFilled) && !columns.isSpare(set);
        });
        for (std::size_t role = X; role < RoleCount; ++role) {
            const std::string_view cell = cellAt(cells, columns.places[role]);
            if (!cell.empty() && (needsSpares || !columns.isSpare(static_cast<Role>(role)))) {
                evidence.weigh(cell);
            }
        }
        const std::string_view id = trimmed(cellAt(cells, columns.places[Id]));
        if (isMissing(id) || wholeNumber(id, std::nullopt)) {
            return;
        }
        for (const char mark : {'.', ',', '\0'}) {
            if (!textIdWith.contains(mark) && !wholeNumber(id, Numeral(id).value(mark))) {
                textIdWith[mark] = id;
            }
        }
    });
    const char mark = decimalMark != '\0' ? decimalMark : evidence.decimalMark(warnings);
    if (textIdWith.contains(mark)) {
        warnings.add(
            Message::tr("Ids such as %1 were taken as text, so they became names, and the shapes "
                        "are numbered from 1")
                .arg(inQuotes(textIdWith[mark])));
    }
    return {mark, textIdWith.contains(mark)};
}

} // namespace colisa::table
