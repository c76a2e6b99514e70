// What a node or a tile looks like.
#pragma once

#include "formats/godot/tiles.hpp"

namespace colisa::godot {

/// Any method may throw Error. Each sprite is in its node's own space.
class Sprites {
public:
    Sprites(Project& project, ArtBuilder& art) : m_project(project), m_art(art) {}

    /// None for a node that draws nothing, or nothing that is a picture or a patch of colour.
    std::optional<Sprite> ofNode(const Node& node);

    /// About the cell's centre.
    std::optional<Sprite> ofTile(const Tile& tile, const Cell& cell);

private:
    /// The part of an image that a texture is. It is empty if the image cannot be read.
    std::optional<Sprite> ofTexture(const Value* reference, std::size_t depth = 0);
    const Value* currentFrameOf(const Properties& animated);

    Project& m_project;
    ArtBuilder& m_art;
};

} // namespace colisa::godot
