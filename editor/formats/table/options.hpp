// What a table leaves open, and the user may settle.
#pragma once

#include "formats/import_options.hpp"

namespace colisa::table {

/// What the user says that a column means.
struct ColumnChoice {
    std::string meaning; ///< "property", or any heading that is known.
    std::string column;  ///< Its heading, or "#3" for the third.
};

struct Options {
    /// Throws Error for a meaning of a column that is unknown.
    explicit Options(const ImportOptions& given);

    bool fromCorner; ///< x and y are a box's corner, and not its centre.
    bool radians;
    bool yIsDown;
    char decimalMark = '\0'; ///< A point or a comma, or zero to infer it from the table.
    std::vector<ColumnChoice> columns;
};

} // namespace colisa::table
