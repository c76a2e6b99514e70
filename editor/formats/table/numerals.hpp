// Numbers as people and spreadsheets write them: 1234.5, 1234,5, 1,234.5 or 1 234,5.
#pragma once

#include <optional>
#include <string_view>

namespace colisa::table {

/// A cell's value if the decimal mark is a point, and if it is a comma. Either may be no number.
struct Numeral {
    explicit Numeral(std::string_view cell);

    std::optional<double> withPoint;
    std::optional<double> withComma;

    /// For example, 1,234 has a different value with each mark.
    bool isAmbiguous() const { return withPoint && withComma && *withPoint != *withComma; }
};

} // namespace colisa::table
