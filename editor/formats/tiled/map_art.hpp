// The pictures of tiles, and a map's art as Tiled draws it.
#pragma once

#include "formats/tiled/layer_list.hpp"
#include "formats/tiled/placer.hpp"

namespace colisa::tiled {

/// Finds the images of tiles.
class TilePictures {
public:
    explicit TilePictures(Level& level) : m_level(level) {}

    /// The image of a tileset, a tile or an image layer. None if it names no file.
    std::optional<std::uint32_t> imageOfElement(const Element& owner);

    /// How many tiles fit across and down a tileset's one image, or zero if that is unknown.
    Vec2 tilesInImage(const Tileset& tileset);

    /// The tile's sprite, with its top left corner at the origin. None if it has no image.
    std::optional<Sprite> spriteOf(const Tileset& tileset, std::uint32_t id);

private:
    Level& m_level;
    std::map<const Element*, std::optional<std::uint32_t>> m_images;
};

class MapArt {
public:
    MapArt(const Element& map, Vec2 origin, Placer& placer, Level& level)
        : m_map(map), m_origin(origin), m_placer(placer), m_level(level), m_pictures(level) {}

    /// `owners` has the shape that each tile object's picture is to follow.
    void draw(std::span<const MapLayer> layers, const std::map<const Element*, ArtOwner>& owners);

private:
    /// What a layer has from itself and from its groups.
    struct Look {
        std::uint32_t layer;
        Argb tint;
    };

    Look lookOf(const MapLayer& layer);
    Aabb areaOf(std::span<const MapLayer> layers) const;
    void drawCells(const MapLayer& layer, const Look& look);
    void drawObjects(const MapLayer& layer, const Look& look,
                     const std::map<const Element*, ArtOwner>& owners);
    void drawImage(const MapLayer& layer, const Look& look, const Aabb& area);

    const Element& m_map;
    Vec2 m_origin;
    Placer& m_placer;
    Level& m_level;
    TilePictures m_pictures;
};

} // namespace colisa::tiled
