// What each column of one table means.
#pragma once

#include "formats/formats.hpp"
#include "formats/table/options.hpp"
#include "formats/table/roles.hpp"

#include <array>
#include <compare>

namespace colisa::table {

class Columns {
public:
    /// A column that is kept as a property. One with a spare heading may have a role too.
    struct Property {
        std::size_t place;
        std::string key;
        std::optional<Role> role;
    };

    /// Whether a column's cells suit the role that a weak heading gives it.
    using CellTest = std::function<bool(Role role, std::size_t place)>;

    /// The user's `choices` come first, and headings settle the rest.
    Columns(std::vector<std::string> header, const std::vector<ColumnChoice>& choices,
            const CellTest& cellsSuitRole);

    /// Why the table cannot be read with these columns, if it cannot.
    std::optional<Message> problem() const;

    bool has(Role role) const { return places[role].has_value(); }
    bool has(const ColumnSet& set) const;
    bool hasAnySet() const;

    bool isSpare(Role role) const { return m_spare[role]; }
    bool isSpare(const ColumnSet& set) const;

    /// Whether the role is known by one of `sideNames`.
    bool isSide(Role role) const { return m_side[role]; }

    /// Whether the table has x0, y0, x1 and y1, which are as often a box's corners as a segment's
    /// ends.
    bool hasUnclearPoints() const { return isSpare(X1); }

    /// Returns nothing unless the heading gives a unit, as "angle (rad)" does.
    std::optional<bool> isInRadians(Role role) const;

    std::vector<SourceColumn> describe(const std::vector<std::string>& firstRow) const;

    std::vector<std::string> headings;
    std::array<std::optional<std::size_t>, RoleCount> places{};
    std::vector<Property> properties;

private:
    void takeChoice(const ColumnChoice& choice);
    void takeHeadings(Meaning::Strength strength, const CellTest& cellsSuitRole);
    void takePointsFromZero();
    void listProperties();
    void assign(Meaning meaning, std::size_t place);
    std::optional<std::size_t> placeNamed(const char* name) const;
    std::optional<Role> roleAt(std::size_t place) const;

    std::array<bool, RoleCount> m_spare{};
    std::array<bool, RoleCount> m_side{};
    std::vector<bool> m_chosen; ///< By place.
    std::optional<Message> m_problem;
};

/// How much a row looks like a header. A greater value is more like one.
struct HeaderScore {
    bool hasColumnSet = false; ///< Whether the roles that it names are enough for a shape.
    std::size_t roles = 0;
    bool isSure() const { return hasColumnSet && roles > 1; }
    auto operator<=>(const HeaderScore&) const = default;
};
HeaderScore scoreAsHeader(const std::vector<std::string>& cells,
                          const std::vector<ColumnChoice>& choices);

/// Names a column as a spreadsheet does: A to Z, and then AA.
std::string columnLetters(std::size_t place);

} // namespace colisa::table
