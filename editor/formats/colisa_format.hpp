// The .colisa scene file. docs/formats.md describes it.
#pragma once

#include "formats/formats.hpp"

namespace colisa {

inline constexpr std::string_view sceneFormatName = "colisa-scene";
inline constexpr int newestSceneVersion = 2;

bool isColisa(std::string_view text);
LoadedScene readColisa(const Input& input);

/// The same scene always gives the same bytes. Nothing is lost, though a key may be renamed.
std::vector<Message> writeColisa(const Scene& scene, const Output& output, Progress& progress);

/// The whole file, in memory.
std::string sceneText(const Scene& scene);

} // namespace colisa
