#pragma once

#include "formats/tiled/assets.hpp"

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

/// Works out where a map's objects and cells are on the screen, as Tiled draws them.
class Placer {
public:
    using Take = std::function<void(const PlacedShape&)>;

    /// Throws Error for an orientation that it cannot place.
    explicit Placer(const Element& map);

    void placeObject(const Element& element, Vec2 shift, const Take& take);
    void placeTile(const Element& layer, Vec2 cell, std::uint32_t gid, Vec2 shift,
                   const Take& take);
    void placeSolid(const Element& layer, Vec2 cell, Vec2 shift, const Take& take) const;

    const Assets& assets() const { return m_assets; }

private:
    Vec2 m_cellSize;
    bool m_isometric;
    Affine m_projection;
    Assets m_assets;
};

} // namespace colisa::tiled
