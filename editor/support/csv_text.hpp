// Users' text in the cells of a table.
#pragma once

#include <string>
#include <string_view>

namespace colisa {

/// Whether a spreadsheet would run it, but for any apostrophes in front.
inline bool isLikeFormula(std::string_view text) {
    const std::size_t first = text.find_first_not_of('\'');
    return first < text.size() &&
           std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

/// As a cell, in quotes if it needs them. Text like a formula gets an apostrophe.
inline std::string csvText(std::string_view text) {
    std::string field = isLikeFormula(text) ? "'" : "";
    for (const char character : text) {
        field.append(character == '"' ? 2 : 1, character);
    }
    const bool bare = field.find_first_of(",;\"\r\n\t") == std::string::npos &&
                      !field.starts_with(' ') && !field.ends_with(' ');
    return bare ? field : '"' + field + '"';
}

/// Takes that apostrophe off again.
inline std::string_view withoutGuard(std::string_view cell) {
    return cell.starts_with('\'') && isLikeFormula(cell) ? cell.substr(1) : cell;
}

} // namespace colisa
