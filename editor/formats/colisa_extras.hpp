// The parts of a .colisa file that no result depends on: what it keeps for lint, its art, and where
// it was imported from.
#pragma once

#include "formats/json_parser.hpp"
#include "scene/scene.hpp"

namespace colisa {

inline constexpr const char* artKey = "art";
inline constexpr const char* sourceKey = "imported";
inline constexpr const char* lintToleranceKey = "lint_tolerance";
inline constexpr const char* dismissedKey = "dismissed";

/// Each of these returns nothing if the value has quite another form, since a user's file may have
/// had the key before colisa gave it a meaning. They throw PlacedError if the value has the right
/// form but is damaged.
std::optional<Art> readArt(const JsonNode& node);
std::optional<Source> readSource(const JsonNode& node);
std::optional<double> readLintTolerance(const JsonNode& node);
std::optional<std::vector<Dismissal>> readDismissed(const JsonNode& node);

std::string artJson(const Art& art);
std::string sourceJson(const Source& source);
std::string dismissedJson(const std::vector<Dismissal>& dismissed);

} // namespace colisa
