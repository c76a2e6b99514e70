#include "formats/tiled/placer.hpp"

namespace colisa::tiled {
namespace {

bool isIsometric(const Element& map) {
    const std::string orientation = map.attribute("orientation", "orthogonal");
    if (orientation != "orthogonal" && orientation != "isometric") {
        map.fail(Message::tr("the map is %1, and colisa reads only orthogonal and isometric maps")
                     .arg(inQuotes(orientation)));
    }
    return orientation == "isometric";
}

Vec2 cellSizeOf(const Element& map) {
    if (!map.has("tilewidth") || !map.has("tileheight")) {
        map.fail(Message::tr("the map lacks \"tilewidth\" or \"tileheight\""));
    }
    return {static_cast<double>(map.integer("tilewidth", 1, INT32_MAX)),
            static_cast<double>(map.integer("tileheight", 1, INT32_MAX))};
}

/// Maps a collision shape's own frame to its tile's.
Affine frameInTile(const Object& collision, const TileRef& use) {
    Affine projection;
    if (const std::optional<Vec2>& grid = use.tileset.isometricGrid) {
        projection =
            Affine::translation({0, use.shown.size.y - grid->y}) * isometricProjection(*grid, 1);
    }
    const Vec2 hanging{0, collision.gid != 0 ? -collision.shape.size.y : 0};
    return Affine::translation(use.shown.collisionShift) * frameOf(collision.shape, projection) *
           Affine::translation(hanging);
}

} // namespace

Placer::Placer(const Element& map)
    : m_cellSize(cellSizeOf(map)), m_isometric(isIsometric(map)),
      m_projection(m_isometric ? isometricProjection(m_cellSize, map.number("height")) : Affine{}),
      m_assets(map) {}

void Placer::placeObject(const Element& element, Vec2 shift, const Take& take) {
    const Object object = m_assets.object(element);
    std::int64_t id = element.integer("id", 0, INT32_MAX);
    const Affine projection = Affine::translation(shift) * m_projection;
    if (object.gid == 0) {
        take({object.shape,
              frameOf(object.shape, projection),
              element,
              object.name,
              {&object.properties},
              id,
              &object.kept,
              !m_isometric && shift == Vec2{0, 0}});
        return;
    }

    // A tile is a picture, which stands upright wherever the projection puts its anchor.
    const TileRef use = m_assets.tile(object.gid, object.gidOwner, element);
    const Vec2 size = use.sizeOf(object.shape);
    const Vec2 anchor = use.tileset.anchor.value_or(Vec2{m_isometric ? 0.5 : 0, 1});
    const Affine frame = Affine::translation(projection(object.shape.position)) *
                         Affine::rotation(object.shape.rotation) *
                         Affine::translation({-anchor.x * size.x, (1 - anchor.y) * size.y});
    for (const Object& collision : use.shown.collisions) {
        take({collision.shape,
              frame * use.drawnAt(size) * frameInTile(collision, use),
              element,
              object.name.empty() ? collision.name : object.name,
              {&use.tile.properties, &collision.properties, &object.properties},
              std::exchange(id, 0),
              &object.kept});
    }
    if (use.shown.collisions.empty()) {
        // The box is built at its drawn size, since scaling the tile's own box would round it.
        const Affine drawn = use.drawnAt(size);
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

void Placer::placeTile(const Element& layer, Vec2 cell, std::uint32_t gid, Vec2 shift,
                       const Take& take) {
    const TileRef use = m_assets.tile(gid, nullptr, layer);
    if (use.shown.collisions.empty()) {
        return;
    }
    const Vec2 foot = m_isometric
                          ? Vec2{(cell.x - cell.y - 1) * m_cellSize.x / 2 + m_projection.shift.x,
                                 (cell.x + cell.y + 2) * m_cellSize.y / 2}
                          : Vec2{cell.x * m_cellSize.x, (cell.y + 1) * m_cellSize.y};
    const Affine frame = Affine::translation(shift + foot) *
                         use.drawnAt(use.tileset.fillsGrid ? m_cellSize : use.tile.size);
    for (const Object& collision : use.shown.collisions) {
        take({collision.shape,
              frame * frameInTile(collision, use),
              layer,
              collision.name,
              {&use.tile.properties, &collision.properties}});
    }
}

/// Every corner comes from the cell's numbers alone, so that neighbours share it bit for bit.
void Placer::placeSolid(const Element& layer, Vec2 cell, Vec2 shift, const Take& take) const {
    const Vec2 half = m_cellSize * 0.5;
    const Affine cells =
        Affine::translation(shift + m_projection.shift) *
        (m_isometric ? Affine{half, {-half.x, half.y}} : Affine::scaling(m_cellSize));
    const Vec2 far = cell + Vec2{1, 1};
    take({m_isometric ? ObjectShape{.kind = ObjectShape::Polygon,
                                    .points = {cell, {far.x, cell.y}, far, {cell.x, far.y}}}
                      : ObjectShape{.size = cells(far) - cells(cell)},
          m_isometric ? cells : Affine::translation(cells(cell)), layer, std::string()});
}

} // namespace colisa::tiled
