// What can be told only by looking through all of a table's rows, before any is read.
#pragma once

#include "formats/diagnostics.hpp"
#include "formats/table/header.hpp"

namespace colisa::table {

/// Whether the cells of a column bear out a heading that may mean something else. A column such as
/// "type" must name only kinds of shape, and "frame" must hold the numbers of a recording's frames.
bool cellsSuitRole(const Header& header, Role role, std::size_t place);

struct Survey {
    /// Zero if the numbers disagree. If all are like 1,234, it is a comma among semicolons and a
    /// point otherwise, provided that they use that mark.
    char decimalMark = '\0';
    bool idsAreText = false; ///< Some id is no whole number.
    ShapeId highestId = 0;
    bool framesAreInOrder = true;
};

/// `decimalMark` is the user's, or zero to infer it.
Survey survey(const Header& header, const Columns& columns, char decimalMark,
              ImportWarnings& warnings, Progress& progress);

} // namespace colisa::table
