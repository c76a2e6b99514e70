// The JSON of colisa_scene.details. Each shape's entry has a line to itself, so that the worker can
// renumber the shapes without parsing it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

namespace colisa {

struct ShapeDetails {
    std::uint32_t index;
    std::string json; ///< An object.
};

inline std::string detailsText(const std::vector<ShapeDetails>& shapes) {
    std::string text = "{";
    for (const auto& [index, json] : shapes) {
        std::string line = '"' + std::to_string(index) + "\": " + json;
        std::ranges::replace(line, '\n', ' '); // JSON has none inside its strings
        text += (text.size() > 1 ? ",\n" : "") + line;
    }
    return text + '}';
}

/// Splits a text that `detailsText` made. The last character of each line is not part of its entry:
/// it is a comma, or the closing brace.
inline std::vector<ShapeDetails> splitDetails(const std::string& text) {
    std::vector<ShapeDetails> shapes;
    std::istringstream lines(text.substr(1));
    for (std::string line; std::getline(lines, line) && line.starts_with('"');) {
        const std::size_t object = line.find('{');
        shapes.push_back({static_cast<std::uint32_t>(std::stoul(line.substr(1, object))),
                          line.substr(object, line.size() - 1 - object)});
    }
    return shapes;
}

} // namespace colisa
