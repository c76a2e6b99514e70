// Tiled's maps, tilesets and worlds, as XML or JSON.
#pragma once

#include "formats/formats.hpp"

namespace colisa::tiled {

bool isTiled(std::string_view text);

/// Reads a map or a tileset. The files that it names are found from the input's path.
LoadedScene readTiled(const Input& input);
LoadedScene readWorld(const Input& input);

Patch patchTiled(const Scene& scene, const Input& input);

/// Where a tile is in the scene that its tileset is read as.
std::optional<Aabb> areaOfTile(std::uint32_t id, const Input& tileset);

/// Writes object layers. What Tiled has no place for goes into properties whose names begin with
/// "colisa:", so that reading the map back gives the same pairs.
std::vector<Message> writeTmx(const Scene& scene, const Output& output, Progress& progress);

} // namespace colisa::tiled
