#pragma once

#include "formats/diagnostics.hpp"
#include "formats/formats.hpp"
#include "formats/import_checks.hpp"
#include "formats/table/set_choice.hpp"
#include "formats/table/survey.hpp"

namespace colisa::table {

/// Thrown for a fault in one cell. The table's reader turns it into an Error that names the cell.
struct CellError {
    Role role;
    Message cause;
};

/// Makes shapes from the cells of rows.
class RowReader {
public:
    /// If the survey found no decimal mark, a number that depends on it is refused.
    RowReader(const Columns& columns, const Options& options, const Survey& survey,
              ImportWarnings& warnings)
        : m_columns(columns), m_sets(columns), m_options(options), m_survey(survey),
          m_warnings(warnings),
          m_anglesInRadians(columns.isInRadians(Angle).value_or(m_options.radians)),
          m_spinsInRadians(columns.isInRadians(Spin).value_or(m_anglesInRadians)) {}

    /// Returns the row's shape, or one for each part of its WKT. Its id is 0 unless the
    /// table's ids are numbers. The result lasts until the next call.
    std::span<Shape> read(const std::vector<std::string>& cells, std::size_t row);

    /// 0 in a table that has no frames.
    FrameNumber frameOf(const std::vector<std::string>& cells);

    /// The limits of an import hold for each frame by itself.
    void startFrame() { m_budget = {}; }

    /// Says how the columns were taken, in the rows so far.
    std::vector<Message> assumptions() const;

private:
    std::string_view text(Role role) const;
    bool isFilled(Role role) const { return m_filled[role]; }
    bool isZero(Role role) const { return numberIn(text(role), m_survey.decimalMark) == 0; }
    double number(Role role);
    Vec2 point(Role x, Role y) { return {number(x), number(y)}; }
    double size(Role role);
    double degrees(Role role);
    ShapeId id() const;
    bool isStatic() const;
    std::string propertyJson(const std::string& cell) const;

    void findGeometries();
    Geometry basicShape(const ColumnSet& set, std::uint32_t kinds);
    Geometry box(const ColumnSet& set, std::uint32_t kinds);
    Geometry sides();
    Geometry segment(std::uint32_t kinds);
    std::vector<Geometry> parts(std::uint32_t kinds);
    bool isFiller(Role role) const;
    RawMembers properties();
    void addAsProperty(RawMembers& properties, Role role) const;
    void keepUnused(RawMembers& properties);
    Message placeOf(Role role) const;

    const Columns& m_columns;
    SetChoice m_sets;
    const Options& m_options;
    Survey m_survey;
    ImportWarnings& m_warnings;
    bool m_anglesInRadians;
    bool m_spinsInRadians;
    ImportBudget m_budget;
    const std::vector<std::string>* m_cells = nullptr;
    std::size_t m_row = 0;
    std::vector<Geometry> m_geometries; ///< This row's.
    std::vector<Shape> m_shapes;
    Roles m_filled;
    Roles m_used; ///< The cells that this row's geometry has read.
    Roles m_everFilled;
    Roles m_everUsed; ///< Those that any row's has.
    bool m_usesSpareSet = false;
    bool m_sawSegment = false;
    bool m_sawBox = false;
    bool m_sawTopAndSize = false;
    bool m_sawAngle = false;
};

} // namespace colisa::table
