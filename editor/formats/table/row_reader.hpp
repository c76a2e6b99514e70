#pragma once

#include "formats/diagnostics.hpp"
#include "formats/formats.hpp"
#include "formats/import_checks.hpp"
#include "formats/table/columns.hpp"

namespace colisa::table {

/// Thrown for a fault in one cell. The table's reader turns it into an Error that names the cell.
struct CellError {
    Role role;
    Message cause;
    bool isAmbiguous = false;
};

/// Makes shapes from the cells of rows.
class RowReader {
public:
    /// With no decimal mark in `options`, a number that depends on it is refused.
    RowReader(const Columns& columns, ImportOptions options, ImportWarnings& warnings)
        : m_columns(columns), m_options(std::move(options)), m_warnings(warnings),
          m_anglesInRadians(columns.isInRadians(Angle).value_or(m_options.radians)),
          m_spinsInRadians(columns.isInRadians(Spin).value_or(m_anglesInRadians)) {}

    /// Returns the row's shape, or one for each part of its WKT. Ids are 0 if the table has none.
    std::vector<Shape> read(const std::vector<std::string>& cells, std::size_t row);

    /// Says how the columns were taken, in the rows so far.
    std::vector<Message> assumptions() const;

private:
    std::string_view text(Role role) const;
    bool isFilled(Role role) const { return !trimmed(text(role)).empty(); }
    double number(Role role);
    Vec2 point(Role x, Role y) { return {number(x), number(y)}; }
    double size(Role role);
    double degrees(Role role);
    ShapeId id() const;
    bool isStatic() const;
    std::string propertyJson(const std::string& cell) const;

    const ColumnSet& columnSetFor(std::uint32_t kinds) const;
    std::vector<Geometry> geometries();
    Geometry box(std::uint32_t kinds);
    Geometry segment(std::uint32_t kinds);
    std::vector<Geometry> parts();
    void keepUnused(RawMembers& properties);
    Message placeOf(Role role) const;

    const Columns& m_columns;
    ImportOptions m_options;
    ImportWarnings& m_warnings;
    bool m_anglesInRadians;
    bool m_spinsInRadians;
    ImportBudget m_budget;
    const std::vector<std::string>* m_cells = nullptr;
    std::size_t m_row = 0;
    std::array<bool, RoleCount> m_used{}; ///< The cells that this row's geometry has read.
    bool m_sawSegment = false;
    bool m_sawBox = false;
    bool m_sawAngle = false;
};

} // namespace colisa::table
