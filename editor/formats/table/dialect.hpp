// Works out how a table was saved.
#pragma once

#include "formats/diagnostics.hpp"
#include "formats/table/columns.hpp"
#include "formats/table/syntax.hpp"

namespace colisa::table {

/// Finds the separator and the header row, and returns records that stand at it. Throws Error.
Records findHeader(std::string_view text);

/// Infers the decimal mark from the numbers, or returns zero if they disagree. If all are like
/// 1,234, it is a comma among semicolons and a point otherwise, provided that they use that mark.
char findDecimalMark(Records records, const Columns& columns, ImportWarnings& warnings);

} // namespace colisa::table
