// What a table's columns can mean, and their names in English and Spanish.
#pragma once

#include <colisa/plugin.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace colisa::table {

/// What a column means. Columns are written in this order, and those from X on hold numbers.
enum Role : std::uint8_t {
    FrameRole,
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
    HalfWidth,
    HalfHeight,
    Diameter,
    Radius,
    Vx,
    Vy,
    Spin,
    RoleCount
};

/// The name that colisa writes.
std::string nameOf(Role role);

/// These are other names for MinX, MinY, MaxX and MaxY. They differ in that "top" may be greater
/// than "bottom", while MinY may never be greater than MaxY.
inline constexpr std::array sideNames{"left", "top", "right", "bottom"};

struct Meaning {
    enum Strength : std::uint8_t {
        Strong,
        /// A weak heading gives its role only if no other column has that role.
        Weak,
        /// A spare heading is weaker still. In a row whose shape does not need the column, it is an
        /// ordinary property.
        Spare
    };

    Role role;
    Strength strength;
};

std::optional<Meaning> meaningOf(std::string_view heading);
/// Whether the heading names the column that numbers the frames of a recording.
bool meansFrame(std::string_view heading);

/// The unit of a heading such as "x (px)" or "angle_rad", folded. It may be empty.
std::string unitOf(std::string_view heading);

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
    std::vector<Role> roles; ///< The place comes first, and then the size.
    std::uint32_t kinds;     ///< The kinds of shape that it can describe.
    bool isSpare = false;    ///< It counts only in a row that has a shape in no other set.
};
const std::vector<ColumnSet>& allColumnSets();
std::string namesOf(const ColumnSet& set);

} // namespace colisa::table
