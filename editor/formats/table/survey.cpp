#include "formats/table/survey.hpp"

#include "formats/import_checks.hpp"
#include "formats/table/data_rows.hpp"
#include "formats/wkt_format.hpp"

namespace colisa::table {
namespace {

/// Visits each row, for as long as `visit` returns true.
void lookThrough(const Header& header, std::optional<std::size_t> wktPlace,
                 const std::function<bool(const DataRows& row)>& visit) {
    try {
        for (DataRows rows(header, wktPlace); rows.next() && visit(rows);) {
        }
    } catch (const Error&) { // NOLINT(*-empty-catch): it is reported when its row is read
    }
}

/// Visits the cells of one column that are not missing, before the columns' roles are known. It
/// allows for WKT to the left of `place` that was split at its commas.
void lookDownColumn(const Header& header, std::size_t place,
                    const std::function<bool(std::string_view cell)>& visit) {
    const std::vector<std::string> first = header.firstRow();
    const auto wktPlace =
        static_cast<std::size_t>(std::ranges::find_if(first, isWkt) - first.begin());
    lookThrough(
        header, wktPlace < place ? std::optional(wktPlace) : std::nullopt,
        [&](const DataRows& row) { return isMissing(row.cell(place)) || visit(row.cell(place)); });
}

bool holdsOnlyKinds(const Header& header, std::size_t place) {
    bool holdsThem = false;
    lookDownColumn(header, place,
                   [&](std::string_view cell) { return holdsThem = kindsNamed(cell).has_value(); });
    return holdsThem;
}

/// Whether the table is laid out as colisa exports a single scene. In exports from older releases,
/// a property called "frame" has no prefix, and it must not turn the scene into a recording.
bool isExportOfAScene(const Header& header) {
    const std::vector<std::string>& headings = header.headings;
    if (headings.size() < 2 || headings[0] != nameOf(Id) || headings[1] != nameOf(Kind) ||
        !header.rows.line().ends_with("\r\n")) {
        return false;
    }
    std::set<std::string> ids;
    bool areUnique = true;
    lookDownColumn(header, 0,
                   [&](std::string_view id) { return areUnique = ids.emplace(id).second; });
    return areUnique;
}

/// A frame of an animation, such as "walk_02", is a property.
bool holdsFrames(const Header& header, std::size_t place) {
    bool hasText = false;
    bool hasNumber = false;
    lookDownColumn(header, place, [&](std::string_view cell) {
        const Numeral numeral(cell);
        hasNumber = numeral.withPoint || numeral.withComma;
        hasText = hasText || !hasNumber;
        return !hasNumber;
    });
    return (hasNumber || (!hasText && header.firstRow().size() < header.headings.size())) &&
           !isExportOfAScene(header);
}

/// What a table's numbers show of its decimal mark.
class Evidence {
public:
    explicit Evidence(char separator) : m_separator(separator) {}

    /// Once a point is known to be a decimal mark, only a comma or a second point can say more.
    bool mayLearnFrom(std::string_view cell) const {
        return !m_points || std::ranges::count(cell, '.') + 2 * std::ranges::count(cell, ',') > 1;
    }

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

/// In a row that has a shape without them, the spare columns may hold any text.
bool needsSpares(const DataRows& row, const Columns& columns) {
    const auto isFilled = [&](Role role) { return !isMissing(row.cell(columns.places[role])); };
    return std::ranges::none_of(allColumnSets(), [&](const ColumnSet& set) {
        return std::ranges::all_of(set.roles, isFilled) && !columns.isSpare(set);
    });
}

/// Tells whether the frames' numbers ever fall.
class FrameOrder {
public:
    explicit FrameOrder(const Columns& columns)
        : m_place(columns.places[FrameRole]), m_isLast(m_place == columns.headings.size() - 1) {}

    bool isKeptBy(const DataRows& row) {
        const std::string_view cell = row.cell(m_place);
        if (cell == m_last || (m_isLast && row.records().lacksLineEnd())) { // it may be cut short
            return true;
        }
        // Which decimal mark the table has is not yet known, and so either may show a fall.
        const Numeral before(std::exchange(m_last, std::string(cell)));
        const Numeral now(cell);
        return !(now.withPoint && now.withPoint < before.withPoint) &&
               !(now.withComma && now.withComma < before.withComma);
    }

private:
    std::optional<std::size_t> m_place;
    bool m_isLast;
    std::string m_last;
};

} // namespace

bool cellsSuitRole(const Header& header, Role role, std::size_t place) {
    if (role == Kind) {
        return holdsOnlyKinds(header, place);
    }
    return role != FrameRole || holdsFrames(header, place);
}

Survey survey(const Header& header, const Columns& columns, char decimalMark,
              ImportWarnings& warnings, Progress& progress) {
    std::vector<Role> numeric;
    for (std::size_t role = X; role < RoleCount; ++role) {
        if (columns.places[role]) {
            numeric.push_back(static_cast<Role>(role));
        }
    }
    Survey found;
    Evidence evidence(header.rows.separator());
    FrameOrder order(columns);
    std::map<char, std::string> textIdWith; // the first, for each decimal mark
    const auto noteId = [&](std::string_view id) {
        if (const std::optional<ShapeId> number = wholeNumber(id, std::nullopt)) {
            found.highestId = std::max(found.highestId, *number);
            return;
        }
        for (const char mark : {'.', ',', '\0'}) {
            if (textIdWith.contains(mark)) {
                continue;
            }
            if (const std::optional<ShapeId> number = wholeNumberIn(id, mark)) {
                found.highestId = std::max(found.highestId, *number);
            } else {
                textIdWith[mark] = id;
            }
        }
    };
    lookThrough(header, columns.places[Wkt], [&](const DataRows& row) {
        if (row.records().row() % 4096 == 0) {
            progress.check();
        }
        for (const Role role : numeric) {
            const std::string_view cell = row.cell(columns.places[role]);
            if (!cell.empty() && evidence.mayLearnFrom(cell) &&
                (!columns.isSpare(role) || needsSpares(row, columns))) {
                evidence.weigh(cell);
            }
        }
        if (const std::string_view id = trimmed(row.cell(columns.places[Id])); !isMissing(id)) {
            noteId(id);
        }
        found.framesAreInOrder = found.framesAreInOrder && order.isKeptBy(row);
        return true;
    });
    const char mark = decimalMark != '\0' ? decimalMark : evidence.decimalMark(warnings);
    if (textIdWith.contains(mark)) {
        warnings.add(
            Message::tr("Ids such as %1 were taken as text, so they became names, and the shapes "
                        "are numbered from 1")
                .arg(inQuotes(textIdWith[mark])));
    }
    found.decimalMark = mark;
    found.idsAreText = textIdWith.contains(mark);
    return found;
}

} // namespace colisa::table
