// Numbers as text, whatever the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace colisa {

/// The fewest digits that read back as the same double. Ordinary sizes get no exponent.
std::string formatNumber(double value);
void appendNumber(std::string& text, double value);

/// A finite number that is the whole of `text`, with a point as its decimal separator.
std::optional<double> parseNumber(std::string_view text);

/// `value` to that many significant digits, for figures whose last digits are noise.
double roundedTo(int digits, double value);

} // namespace colisa
