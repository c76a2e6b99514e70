// Numbers as people and spreadsheets write them: 1234.5, 1234,5, 1,234.5 or 1 234,5.
#pragma once

#include <optional>
#include <string_view>

namespace colisa::table {

/// What a cell is worth with each decimal mark, where it is a number with that mark.
struct Numeral {
    explicit Numeral(std::string_view cell);

    std::optional<double> withPoint;
    std::optional<double> withComma;

    /// As 1,234 is.
    bool isAmbiguous() const { return withPoint && withComma && *withPoint != *withComma; }
};

} // namespace colisa::table
