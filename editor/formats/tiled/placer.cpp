#include "formats/tiled/placer.hpp"

namespace colisa::tiled {
namespace {

/// Maps a collision shape's own frame to its tile's.
Affine frameInTile(const Object& collision, const TileRef& use) {
    return frameOfCollision(collision, projectionInTile(use.shown, use.tileset));
}

} // namespace

Affine projectionInTile(const Tile& tile, const Tileset& tileset) {
    Affine projection = Affine::translation(tile.collisionShift);
    if (const std::optional<Vec2>& grid = tileset.isometricGrid) {
        projection = projection * Affine::translation({0, tile.size.y - grid->y}) *
                     isometricProjection(*grid, 1);
    }
    return projection;
}

Affine frameOfCollision(const Object& collision, const Affine& projection) {
    const Vec2 hanging{0, collision.gid != 0 ? -collision.shape.size.y : 0};
    return frameOf(collision.shape, projection) * Affine::translation(hanging);
}

Vec2 Placer::anchorOf(const Tileset& tileset) const {
    return tileset.anchor.value_or(Vec2{m_grid.isIsometric() ? 0.5 : 0, 1});
}

/// A tile is a picture, which stands upright wherever the projection puts its anchor.
Affine Placer::footOfTileObject(const ObjectShape& object, const TileRef& use, Vec2 shift) const {
    const Vec2 size = use.sizeOf(object);
    const Vec2 anchor = anchorOf(use.tileset);
    return Affine::translation(projectionOf(shift)(object.position)) *
           Affine::rotation(object.rotation) *
           Affine::translation({-anchor.x * size.x, (1 - anchor.y) * size.y});
}

Affine Placer::frameOfTileObject(const ObjectShape& object, const TileRef& use, Vec2 shift) const {
    return footOfTileObject(object, use, shift) *
           use.drawnAt(use.sizeOf(object), m_grid.isHexagonal());
}

Affine Placer::frameOfCell(const TileRef& use) const {
    return use.drawnAt(use.tileset.fillsGrid ? m_grid.cellSize() : use.tile.size,
                       m_grid.isHexagonal());
}

void Placer::placeObject(const Element& element, const Object& object, Vec2 shift,
                         const TakeShape& take) {
    std::int64_t id = element.integer("id", 0, INT32_MAX);
    if (object.gid == 0) {
        take({object.shape,
              frameOf(object.shape, projectionOf(shift)),
              element,
              object.name,
              {&object.properties},
              id,
              &object.kept,
              !m_grid.isIsometric() && shift == Vec2{0, 0}});
        return;
    }
    const TileRef use = m_assets.tile(object.gid, object.gidOwner, element);
    const Vec2 size = use.sizeOf(object.shape);
    const Affine frame = footOfTileObject(object.shape, use, shift);
    const Affine drawn = use.drawnAt(size, m_grid.isHexagonal());
    for (const Object& collision : use.shown.collisions) {
        take({collision.shape,
              frame * drawn * frameInTile(collision, use),
              element,
              object.name.empty() ? collision.name : object.name,
              {&use.tile.properties, &collision.properties, &object.properties},
              std::exchange(id, 0),
              &object.kept});
    }
    if (use.shown.collisions.empty()) {
        // The box is built at its drawn size, since scaling the tile's own box would round it.
        const Vec2 extent = use.tileset.keepsAspect ? use.tile.size * magnitude(drawn.x) : size;
        const Vec2 turned = drawn.x.x == 0 ? Vec2{extent.y, extent.x} : extent;
        const Vec2 plainMiddle = Vec2{size.x, -size.y} * 0.5;
        const bool isShifted = use.tileset.offset != Vec2{0, 0} || drawn.x.x == 0;
        const Vec2 middle = isShifted ? drawn(use.tile.size * 0.5) : plainMiddle;
        take({ObjectShape{.size = turned},
              frame * Affine::translation(middle - turned * 0.5),
              element,
              object.name,
              {&use.tile.properties, &object.properties},
              id,
              &object.kept});
    }
}

void Placer::placeTile(const Element& layer, Vec2 cell, const TileRef& use, Vec2 shift,
                       const TakeShape& take) const {
    const Affine frame = Affine::translation(shift + m_grid.footOf(cell)) * frameOfCell(use);
    for (const Object& collision : use.shown.collisions) {
        take({collision.shape,
              frame * frameInTile(collision, use),
              layer,
              collision.name,
              {&use.tile.properties, &collision.properties}});
    }
}

void Placer::placeSolid(const Element& layer, Vec2 cell, Vec2 shift, const Properties* properties,
                        const TakeShape& take) const {
    const auto [outline, frame] = m_grid.outlineOf(cell, shift);
    take({outline, frame, layer, std::string(), {properties}});
}

} // namespace colisa::tiled
