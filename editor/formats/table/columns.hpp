// What a table's columns mean, by their names in English or Spanish.
#pragma once

#include "formats/table/syntax.hpp"

#include <colisa/plugin.h>

#include <array>
#include <compare>
#include <cstdint>
#include <optional>

namespace colisa::table {

/// What a column means. Columns are written in this order, and those from X on hold numbers.
enum Role : std::uint8_t {
    Id,
    Kind,
    Name,
    LayerName,
    Static,
    Wkt,
    X,
    Y,
    Width,
    Height,
    Angle,
    MinX,
    MinY,
    MaxX,
    MaxY,
    X1,
    Y1,
    X2,
    Y2,
    Radius,
    Vx,
    Vy,
    Spin,
    RoleCount
};

/// The name that colisa writes.
std::string nameOf(Role role);

/// Marks a property whose own name would be taken for a role.
inline constexpr std::string_view propertyPrefix = "property:";
bool namesARole(std::string_view heading);

/// Returns the text in lower case, with no accents, spaces or punctuation.
std::string folded(std::string_view text);

/// A table may name a point as a kind, so it gets a bit beside COLISA_AABB and the rest.
inline constexpr std::uint32_t pointKind = 1U << 16U;
inline constexpr std::uint32_t anyKind = COLISA_EVERY_KIND | pointKind;

/// Returns the bit of each kind that a word may mean. "box" means two.
std::optional<std::uint32_t> kindsNamed(std::string_view word);

/// A set of columns that is enough for a shape.
struct ColumnSet {
    std::vector<Role> roles;
    std::uint32_t kinds; ///< The kinds of shape that it can describe.
};
const std::vector<ColumnSet>& allColumnSets();
std::string namesOf(const ColumnSet& set);

struct Columns {
    /// `firstRow` settles whether a column such as "type" holds kinds. Throws Error if two columns
    /// have one meaning.
    Columns(std::vector<std::string> header, const std::vector<std::string>& firstRow);

    bool has(Role role) const { return places[role].has_value(); }
    bool has(const ColumnSet& set) const;

    /// Returns nothing unless the heading gives a unit, as "angle (rad)" does.
    std::optional<bool> isInRadians(Role role) const;

    std::vector<std::string> headings;
    std::array<std::optional<std::size_t>, RoleCount> places{};
    std::vector<std::pair<std::size_t, std::string>> properties; ///< Each one's place and key.
};

/// How much a row looks like a header. A greater value is more like one.
struct HeaderScore {
    bool hasColumnSet = false; ///< Whether the roles that it names are enough for a shape.
    std::size_t roles = 0;
    bool isSure() const { return hasColumnSet && roles > 1; }
    auto operator<=>(const HeaderScore&) const = default;
};
HeaderScore scoreAsHeader(const std::vector<std::string>& cells);

/// Names a column as a spreadsheet does: A to Z, and then AA.
std::string columnLetters(std::size_t place);

} // namespace colisa::table
