#include "formats/table/numerals.hpp"

#include "formats/table/records.hpp"
#include "formats/text_encoding.hpp"
#include "support/numbers.hpp"

#include <algorithm>
#include <array>

namespace colisa::table {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> asciiSigns{{{"\u2212", "-"},
                                                                                   {"\u2013", "-"},
                                                                                   {"\u00A0", " "},
                                                                                   {"\u202F", " "},
                                                                                   {"\u2019", " "},
                                                                                   {"'", " "}}};

/// Replaces typographic minus signs with '-', and other spaces and apostrophes with ' '.
std::string plainSigns(std::string_view cell) {
    QByteArray text = QByteArrayView(cell).toByteArray();
    for (const auto& [sign, ascii] : asciiSigns) {
        if (cell.find(sign) != std::string_view::npos) {
            text.replace(sign, ascii);
        }
    }
    if (text.endsWith('f')) { // as C writes a float
        text.chop(1);
    }
    return std::string(trimmed(viewOf(text)));
}

/// A thousands mark or a space is allowed only between groups of three digits before the decimals.
std::optional<double> valueWith(std::string text, char decimal, char thousands) {
    const std::size_t first = text.find_first_not_of("+-");
    const std::size_t end = std::min({text.find(decimal), text.find_first_of("eE"), text.size()});
    const std::size_t group = std::min(text.find(thousands), text.find(' '));
    if (group != std::string::npos) {
        const char mark = text[group];
        if (group > end || group == first || group - first > 3 || text[first] == '0' ||
            (end - group) % 4 != 0 || text.find_first_of("eE") != std::string::npos ||
            text.find(mark, end) != std::string::npos) {
            return std::nullopt;
        }
        for (std::size_t at = group; at < end; ++at) {
            if ((text[at] == mark) != ((at - group) % 4 == 0)) {
                return std::nullopt;
            }
        }
        std::erase(text, mark);
    }
    if (text.find(thousands) != std::string::npos) {
        return std::nullopt;
    }
    std::ranges::replace(text, decimal, '.');
    return parseNumber(text);
}

} // namespace

Numeral::Numeral(std::string_view cell) {
    // Most cells are plain, and a point can mark thousands only before exactly three digits.
    const std::size_t point = cell.find('.');
    withPoint = parseNumber(cell);
    if (withPoint && (point > 4 || cell.size() - point != 4)) {
        withComma = point == std::string_view::npos ? withPoint : std::nullopt;
        return;
    }
    const std::string text = plainSigns(cell);
    withPoint = valueWith(text, '.', ',');
    withComma = valueWith(text, ',', '.');
}

} // namespace colisa::table
