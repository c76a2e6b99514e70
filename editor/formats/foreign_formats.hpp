// Tiled's maps, as XML or JSON, and tables with a shape in each row.
#pragma once

#include "formats/formats.hpp"

namespace colisa::tiled {

bool isTiled(std::string_view text);

/// Tilesets and templates are found from the input's path.
LoadedScene readTiled(const Input& input);

/// Writes object layers. What Tiled has no place for goes into properties whose names begin with
/// "colisa:", so that reading the map back gives the same pairs.
std::vector<Message> writeTmx(const Scene& scene, const Output& output, Progress& progress);

} // namespace colisa::tiled

namespace colisa::table {

LoadedScene readTable(const Input& input);
std::vector<Message> writeCsv(const Scene& scene, const Output& output, Progress& progress);
std::vector<Message> writeTsv(const Scene& scene, const Output& output, Progress& progress);

} // namespace colisa::table
