// Working out how a table was saved.
#pragma once

#include "formats/import_warnings.hpp"
#include "formats/table/columns.hpp"

namespace colisa::table {

/// The first row that names enough columns, with the separator that makes it name most. Throws
/// Error.
Records findHeader(std::string_view text);

/// The mark that the numbers show, if they agree. Where none shows it, a file of semicolons has
/// commas, and any other has points; unless that would read a mark as parting thousands.
char findDecimalMark(Records records, const Columns& columns, ImportWarnings& warnings);

} // namespace colisa::table
