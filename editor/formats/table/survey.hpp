// What can be told only by looking through all of a table's rows, before any is read.
#pragma once

#include "formats/diagnostics.hpp"
#include "formats/table/header.hpp"

namespace colisa::table {

/// Whether a column's cells suit the role of a heading that could mean something else. A column
/// such as "type" must name only kinds of shape, and "frame" must hold the numbers of a recording's
/// frames.
bool cellsSuitRole(const Header& header, Role role, std::size_t place);

struct Survey {
    /// This is a point or a comma, or zero if the numbers do not settle it. If they are all
    /// ambiguous, as 1,234 is, it is the mark that is usual with the table's separator, provided
    /// that they all use it. That is a comma where semicolons separate the cells, and a point
    /// elsewhere.
    char decimalMark = '\0';
    bool idsAreText = false; ///< Some id is no whole number.
    ShapeId highestId = 0;
    bool framesAreInOrder = true;
};

/// `decimalMark` is the user's, or zero to infer it.
Survey survey(const Header& header, const Columns& columns, char decimalMark,
              ImportWarnings& warnings, Progress& progress);

} // namespace colisa::table
