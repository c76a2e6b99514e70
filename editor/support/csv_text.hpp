// Writing users' text in CSV cells, guarded against CSV injection.
#pragma once

#include <string>
#include <string_view>

namespace colisa {

/// Whether a spreadsheet would run the text as a formula, ignoring any apostrophes in front.
inline bool isLikeFormula(std::string_view text) {
    const std::size_t first = text.find_first_not_of('\'');
    return first < text.size() &&
           std::string_view("=+-@\t\r").find(text[first]) != std::string_view::npos;
}

/// The text as a cell, quoted if need be. An apostrophe in front disarms text like a formula.
inline std::string csvText(std::string_view text) {
    std::string field = isLikeFormula(text) ? "'" : "";
    for (const char character : text) {
        field += character == '"' ? std::string("\"\"") : std::string{character};
    }
    const bool bare = field.find_first_of(",;\"\r\n\t") == std::string::npos &&
                      !field.starts_with(' ') && !field.ends_with(' ');
    return bare ? field : '"' + field + '"';
}

/// Removes the apostrophe that `csvText` put before a formula.
inline std::string_view withoutGuard(std::string_view cell) {
    return cell.starts_with('\'') && isLikeFormula(cell) ? cell.substr(1) : cell;
}

} // namespace colisa
