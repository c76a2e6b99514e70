#pragma once

#include "formats/tiled/assets.hpp"
#include "formats/tiled/grid.hpp"

namespace colisa::tiled {

/// A shape, with the transform that puts it in its place on the map.
struct PlacedShape {
    const ObjectShape& shape;
    Affine frame;
    const Element& source; ///< The object or the layer.
    const std::string& name;
    std::array<const Properties*, 3> properties{}; ///< The later ones win. Any may be null.
    std::int64_t id = 0;                           ///< The object's id, on its first shape only.
    const Attributes* kept = nullptr;              ///< The object's.
    bool isPlain = false; ///< It is an object as it stands, with no tile, shift or projection.
};
using TakeShape = std::function<void(const PlacedShape&)>;

/// Maps the space that a tile's collision shapes were drawn in to the tile's own.
Affine projectionInTile(const Tile& tile, const Tileset& tileset);

/// Maps a collision shape's own frame through that projection.
Affine frameOfCollision(const Object& collision, const Affine& projection);

/// Works out where a map's objects and cells are on the screen, as Tiled draws them.
class Placer {
public:
    /// Throws Error for an orientation that it cannot place.
    Placer(const Element& map, Level& level, AssetFiles& files)
        : m_grid(map), m_assets(map, level, files) {}

    const Grid& grid() const { return m_grid; }
    Assets& assets() { return m_assets; }

    /// Maps the space of a layer's objects to the screen.
    Affine projectionOf(Vec2 shift) const {
        return Affine::translation(shift) * m_grid.projection();
    }

    /// The point of a tile object that its position names, from (0, 0) at top left to (1, 1).
    Vec2 anchorOf(const Tileset& tileset) const;

    /// Each maps the shown tile's pixels to the screen. A cell's is from the cell's foot.
    Affine frameOfTileObject(const ObjectShape& object, const TileRef& use, Vec2 shift) const;
    Affine frameOfCell(const TileRef& use) const;

    void placeObject(const Element& element, const Object& object, Vec2 shift,
                     const TakeShape& take);
    void placeTile(const Element& layer, Vec2 cell, const TileRef& use, Vec2 shift,
                   const TakeShape& take) const;
    void placeSolid(const Element& layer, Vec2 cell, Vec2 shift, const Properties* properties,
                    const TakeShape& take) const;

private:
    /// Maps a frame whose origin is the object's bottom left corner to the screen.
    Affine footOfTileObject(const ObjectShape& object, const TileRef& use, Vec2 shift) const;

    Grid m_grid;
    Assets m_assets;
};

} // namespace colisa::tiled
