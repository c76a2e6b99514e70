#include "formats/table/columns.hpp"

#include "formats/import_checks.hpp"

#include <map>
#include <set>

namespace colisa::table {
namespace {

constexpr std::array<Role, 3> pointColumns{Kind, X, Y};

/// None for "property".
std::optional<Role> roleOf(const ColumnChoice& choice) {
    const std::optional<Meaning> meaning = meaningOf(choice.meaning);
    return meaning ? std::optional(meaning->role) : std::nullopt;
}

/// Lengths are taken as they stand, which is wrong if their headings give different units.
std::optional<Message> mixedUnitsIn(const Columns& columns) {
    const bool needsSpares = std::ranges::none_of(allColumnSets(), [&](const ColumnSet& set) {
        return columns.has(set) && !columns.isSpare(set);
    });
    std::map<std::string, std::string> headings;
    for (std::size_t index = X; index <= Radius; ++index) {
        const auto role = static_cast<Role>(index);
        if (columns.has(role) && role != Angle && (needsSpares || !columns.isSpare(role))) {
            const std::string& heading = columns.headings[*columns.places[role]];
            const std::string unit = unitOf(heading);
            if (QStringList{"mm", "cm", "dm", "m", "km", "px", "in", "ft"}.contains(unit.c_str())) {
                headings.emplace(unit, heading);
            }
        }
    }
    if (headings.size() < 2) {
        return std::nullopt;
    }
    return Message::tr("%1 and %2 are in different units. Put all lengths in one")
        .arg(inQuotes(headings.begin()->second), inQuotes(headings.rbegin()->second));
}

} // namespace

Columns::Columns(std::vector<std::string> header, const std::vector<ColumnChoice>& choices,
                 const CellTest& cellsSuitRole)
    : headings(std::move(header)), m_chosen(headings.size()) {
    for (const ColumnChoice& choice : choices) {
        takeChoice(choice);
    }
    for (const Meaning::Strength strength : {Meaning::Strong, Meaning::Weak, Meaning::Spare}) {
        takeHeadings(strength, cellsSuitRole);
    }
    takePointsFromZero();
    listProperties();
}

void Columns::assign(Meaning meaning, std::size_t place) {
    const Role role = meaning.role;
    if (places[role] && places[role] != place) {
        m_problem = m_problem.value_or(
            Message::tr("columns %1 and %2 are both %3. Rename one, or say which it is (--columns)")
                .arg(columnLetters(*places[role]), columnLetters(place), inQuotes(nameOf(role))));
    } else {
        places[role] = place;
        m_side[role] = role >= MinX && role <= MaxY && meaning.strength == Meaning::Spare;
    }
}

void Columns::takeChoice(const ColumnChoice& choice) {
    const std::string_view column = choice.column;
    const std::optional<std::int64_t> number =
        column.starts_with('#') ? wholeNumber(column.substr(1), std::nullopt) : std::nullopt;
    const std::int64_t found = number ? std::max<std::int64_t>(*number, 0) - 1
                                      : std::ranges::find(headings, column) - headings.begin();
    const auto place = static_cast<std::size_t>(found);
    if (found < 0 || place >= headings.size()) {
        m_problem =
            Message::tr("there is no column %1. %2")
                .arg(inQuotes(column), number || std::ranges::all_of(headings, &std::string::empty)
                                           ? Message::tr("They are #1 to #%1").arg(headings.size())
                                           : suggestNames(column, headings));
        return;
    }
    if (m_chosen[place] && roleAt(place) != roleOf(choice)) {
        m_problem = Message::tr("the column %1 is given two meanings").arg(inQuotes(column));
    } else if (const std::optional<Meaning> meaning = meaningOf(choice.meaning)) {
        assign(*meaning, place);
    }
    m_chosen[place] = true;
}

void Columns::takeHeadings(Meaning::Strength strength, const CellTest& cellsSuitRole) {
    const bool hasColours = placeNamed("g") && placeNamed("b"); // then r is red
    for (std::size_t place = 0; place < headings.size(); ++place) {
        const std::optional<Meaning> meaning = meaningOf(headings[place]);
        if (!meaning || meaning->strength != strength || m_chosen[place]) {
            continue;
        }
        const Role role = meaning->role;
        if (has(role) && (strength != Meaning::Strong || m_chosen[*places[role]])) {
            continue;
        }
        if (strength == Meaning::Weak &&
            ((role == Radius && hasColours) || !cellsSuitRole(role, place))) {
            continue;
        }
        assign(*meaning, place);
        m_spare[role] = strength == Meaning::Spare;
    }
}

/// Where the points are counted from 0, x1 and y1 are the second.
void Columns::takePointsFromZero() {
    const std::array found{placeNamed("x0"), placeNamed("y0"), placeNamed("x1"), placeNamed("y1")};
    const auto isFree = [&](std::optional<std::size_t> place) {
        return place && !m_chosen[*place];
    };
    if (!has(X2) && !has(Y2) && places[X1] == found[2] && places[Y1] == found[3] &&
        std::ranges::all_of(found, isFree)) {
        std::ranges::copy(found, places.begin() + X1);
        std::fill_n(m_spare.begin() + X1, found.size(), true);
    }
}

void Columns::listProperties() {
    std::set<std::string> keys;
    for (std::size_t place = 0; place < headings.size(); ++place) {
        const std::optional<Role> role = roleAt(place);
        if (role && !isSpare(*role)) {
            continue;
        }
        const std::string& heading = headings[place];
        std::string key =
            heading.empty()
                ? "column " + columnLetters(place)
                : heading.substr(heading.starts_with(propertyPrefix) ? propertyPrefix.size() : 0);
        while (!keys.insert(key).second) {
            key.append(" ").append(columnLetters(place));
        }
        properties.push_back({place, std::move(key), role});
    }
}

std::optional<std::size_t> Columns::placeNamed(const char* name) const {
    const auto found = std::ranges::find(headings, name, folded);
    return found == headings.end() ? std::nullopt
                                   : std::optional<std::size_t>(found - headings.begin());
}

std::optional<Role> Columns::roleAt(std::size_t place) const {
    const std::ptrdiff_t role = std::ranges::find(places, std::optional(place)) - places.begin();
    return role == RoleCount ? std::nullopt : std::optional(static_cast<Role>(role));
}

std::optional<Message> Columns::problem() const {
    return m_problem ? m_problem : mixedUnitsIn(*this);
}

bool Columns::has(const ColumnSet& set) const {
    return std::ranges::all_of(set.roles, [&](Role role) { return has(role); });
}

bool Columns::hasAnySet() const {
    return std::ranges::any_of(allColumnSets(), [&](const ColumnSet& set) { return has(set); }) ||
           std::ranges::all_of(pointColumns, [&](Role role) { return has(role); });
}

bool Columns::isSpare(const ColumnSet& set) const {
    return set.isSpare || std::ranges::any_of(set.roles, [&](Role role) { return isSpare(role); });
}

std::optional<bool> Columns::isInRadians(Role role) const {
    const std::optional<std::size_t>& place = places[role];
    const std::string unit = place ? unitOf(headings[*place]) : "";
    const bool named =
        unit.starts_with("rad") || unit.starts_with("deg") || unit.starts_with("gra");
    return named ? std::optional(unit.starts_with("rad")) : std::nullopt;
}

std::vector<SourceColumn> Columns::describe(const std::vector<std::string>& firstRow) const {
    const bool isSettled = !hasUnclearPoints() || has(Kind) || has(Radius) || has(Diameter);
    std::vector<SourceColumn> columns;
    for (std::size_t place = 0; place < headings.size(); ++place) {
        const std::optional<Role> role = roleAt(place);
        std::string meaning = "property";
        if (role && (isSettled || *role < X1 || *role > Y2)) {
            meaning = isSide(*role) ? sideNames.at(*role - MinX) : nameOf(*role);
        }
        columns.push_back(
            {headings[place], place < firstRow.size() ? firstRow[place] : "", meaning});
    }
    return columns;
}

HeaderScore scoreAsHeader(const std::vector<std::string>& cells,
                          const std::vector<ColumnChoice>& choices) {
    std::set<Role> roles;
    for (const std::string& cell : cells) {
        const auto chosen = std::ranges::find(choices, cell, &ColumnChoice::column);
        if (const auto meaning = meaningOf(chosen == choices.end() ? cell : chosen->meaning)) {
            roles.insert(meaning->role);
        }
    }
    const auto areThere = [&](const auto& wanted) {
        return std::ranges::all_of(wanted, [&](Role role) { return roles.contains(role); });
    };
    return {std::ranges::any_of(allColumnSets(), areThere, &ColumnSet::roles) ||
                areThere(pointColumns),
            roles.size()};
}

std::string columnLetters(std::size_t place) {
    return (place < 26 ? "" : columnLetters(place / 26 - 1)) + static_cast<char>('A' + place % 26);
}

} // namespace colisa::table
