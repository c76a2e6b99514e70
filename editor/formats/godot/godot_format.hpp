// Godot 4's text scenes.
#pragma once

#include "formats/formats.hpp"

namespace colisa::godot {

bool isGodot(std::string_view text);

/// Throws Error, saying how to convert it, if the file is one of Godot's binary ones.
void refuseBinary(const QByteArray& bytes, const QString& path);

/// Other scenes, tile sets and textures are found from the input's path.
LoadedScene readGodot(const Input& input);

/// Writes a node for each layer, with bodies and collision shapes under it.
std::vector<Message> writeTscn(const Scene& scene, const Output& output, Progress& progress);

/// What Godot has no place for is in metadata under these names, so that reading an export gives
/// the same pairs.
inline constexpr std::string_view metadataPrefix = "metadata/";
inline constexpr const char* idMetadata = "metadata/colisa_id";
inline constexpr const char* nameMetadata = "metadata/colisa_name";
inline constexpr const char* layerMetadata = "metadata/colisa_layer";
inline constexpr const char* staticMetadata = "metadata/colisa_static";
inline constexpr const char* propertiesMetadata = "metadata/colisa_properties";

/// A scene's layer keeps its bodies' collision layer and mask under this key, as a list of the two.
inline constexpr const char* filterKey = "godot";

/// A body's collision layer and mask. Two bodies meet if either's mask has a bit of the other's
/// layer.
struct Filter {
    std::uint32_t layer = 1;
    std::uint32_t mask = 1;
    auto operator<=>(const Filter&) const = default;

    bool meets(const Filter& other) const {
        return (mask & other.layer) != 0 || (layer & other.mask) != 0;
    }
};

} // namespace colisa::godot
