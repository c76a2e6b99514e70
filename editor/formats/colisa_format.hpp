// The .colisa scene file. docs/formats.md describes it.
#pragma once

#include "formats/formats.hpp"

namespace colisa {

inline constexpr std::string_view sceneFormatName = "colisa-scene";
inline constexpr int sceneFormatVersion = 1;

bool isColisa(std::string_view text);

/// `text` is UTF-8, and `path` is for messages only.
LoadedScene readColisa(const QByteArray& text, const QString& path, Progress& progress);

/// The same scene always gives the same bytes.
void writeColisa(const Scene& scene, const Output& output, Progress& progress);

/// The whole file, in memory.
std::string sceneText(const Scene& scene);

} // namespace colisa
