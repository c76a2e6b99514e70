#include "support/numbers.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace colisa {

void appendNumber(std::string& text, double value) {
    const double size = std::abs(value);
    const bool ordinary = size == 0 || (size >= 1e-5 && size < 1e16);
    std::array<char, 40> digits{};
    const auto end =
        std::to_chars(digits.data(), digits.data() + digits.size(), value,
                      ordinary ? std::chars_format::fixed : std::chars_format::scientific);
    text.append(digits.data(), end.ptr);
}

std::string formatNumber(double value) {
    std::string text;
    appendNumber(text, value);
    return text;
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

double roundedTo(int digits, double value) {
    std::array<char, 40> text{};
    const auto end = std::to_chars(text.data(), text.data() + text.size(), value,
                                   std::chars_format::scientific, digits - 1);
    return parseNumber({text.data(), end.ptr}).value_or(value);
}

} // namespace colisa
