#include "formats/table/numerals.hpp"

#include "formats/table/records.hpp"
#include "support/numbers.hpp"

#include <algorithm>

namespace colisa::table {
namespace {

/// Replaces typographic minus signs with '-', and other spaces and apostrophes with ' '.
std::string plainSigns(std::string_view cell) {
    std::string text;
    while (!cell.empty()) {
        std::size_t length = 1;
        char plain = cell[0];
        for (const auto& [sign, ascii] : {std::pair<std::string_view, char>("\xE2\x88\x92", '-'),
                                          {"\xE2\x80\x93", '-'},
                                          {"\xC2\xA0", ' '},
                                          {"\xE2\x80\xAF", ' '},
                                          {"\xE2\x80\x99", ' '},
                                          {"'", ' '}}) {
            if (cell.starts_with(sign)) {
                length = sign.size();
                plain = ascii;
            }
        }
        text += plain;
        cell.remove_prefix(length);
    }
    if (text.ends_with('f')) { // as C writes a float
        text.pop_back();
    }
    return std::string(trimmed(text));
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
