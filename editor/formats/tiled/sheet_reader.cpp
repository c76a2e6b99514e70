// A tileset by itself, as a sheet of its tiles with their collision shapes.
#include "formats/level/digests.hpp"
#include "formats/tiled/map_art.hpp"
#include "formats/tiled/map_reader.hpp"

namespace colisa::tiled {
namespace {

constexpr std::size_t mostTilesOnASheet = 250'000;

struct SheetTile {
    std::uint32_t id;
    Vec2 corner;
};

/// The tiles of one image keep their rows and columns. Separate images make a square. A gap between
/// tiles shows which of them a shape belongs to.
std::vector<SheetTile> layOutSheet(const Tileset& tileset, TilePictures& pictures) {
    const Vec2 fitting = pictures.tilesInImage(tileset);
    const double known =
        tileset.count < INT32_MAX ? static_cast<double>(tileset.count) : fitting.x * fitting.y;
    if (known + static_cast<double>(tileset.tiles.size()) > 2 * mostTilesOnASheet ||
        known > mostTilesOnASheet) {
        tileset.element->fail(Message::tr("the tileset has more than %1 tiles, which is the limit")
                                  .arg(mostTilesOnASheet));
    }
    std::set<std::uint32_t> ids;
    for (std::uint32_t id = 0; id < known; ++id) {
        ids.insert(id);
    }
    Vec2 largest = tileset.count > 0 ? tileset.plain.size : Vec2{0, 0};
    for (const auto& [id, tile] : tileset.tiles) {
        ids.insert(id);
        largest = highest(largest, tile.size);
    }
    // The file's own count comes first, so that the sheet is the same with its image or without.
    double columns = parseNumber(tileset.element->attribute("columns")).value_or(0);
    columns = columns >= 1 ? std::floor(columns) : fitting.x;
    if (tileset.count == 0 || columns < 1) {
        columns = std::ceil(std::sqrt(static_cast<double>(ids.size())));
    }
    const double gap = std::ceil(magnitude(largest) / 4);
    std::vector<SheetTile> tiles;
    for (const std::uint32_t id : ids) {
        const auto place = static_cast<double>(tiles.size());
        tiles.push_back({id,
                         {std::fmod(place, columns) * (largest.x + gap),
                          std::floor(place / columns) * (largest.y + gap)}});
    }
    return tiles;
}

PlacedShape onSheet(const Object& collision, const Affine& projection) {
    return {collision.shape,         frameOfCollision(collision, projection),
            *collision.element,      collision.name,
            {&collision.properties}, 0,
            &collision.kept};
}

} // namespace

Reading readSheet(const Element& root, const Input& input) {
    Level level(input);
    Collector collector(level);
    AssetFiles files;
    Assets assets(root, level, files);
    TilePictures pictures(level);
    const Tileset& tileset = assets.tileset(root);
    const std::string layer = root.attribute("name");
    const LayerChoice choice = level.choices.choose(layer, {}, false);
    std::vector<Destination> destinations;
    Digest layout = 0;
    for (const auto& [id, corner] : layOutSheet(tileset, pictures)) {
        const Tile& tile = tileset.tileAt(id);
        const Affine projection = Affine::translation(corner) * projectionInTile(tile, tileset);
        destinations.push_back({layer, tile.element, projection, id,
                                spanning(flipY(corner), flipY(corner + tile.size))});
        layout = digestOfText(std::to_string(id) + ' ' + formatNumber(corner.x) + ' ' +
                                  formatNumber(corner.y),
                              layout);
        if (auto sprite = level.wantsArt() ? pictures.spriteOf(tileset, id) : std::nullopt) {
            sprite->frame.shift = corner;
            level.art.draw(level.art.layer({layer}), std::move(*sprite));
        }
        for (const Object& collision : tile.collisions) {
            collector.measure(onSheet(collision, projection), layer);
        }
    }
    for (const Destination& tile : choice.isSkipped ? std::span<Destination>() : destinations) {
        for (const Object& collision : tileset.tileAt(*tile.tile).collisions) {
            if (const auto slot =
                    collector.take(onSheet(collision, tile.projection), layer, choice.isStatic)) {
                collector.recordObject(std::to_string(*tile.tile) + '/',
                                       {.element = collision.element,
                                        .projection = tile.projection,
                                        .shape = collision.shape,
                                        .shapes = {*slot}});
            }
        }
    }
    level.warnings.addUnwritable(Message::tr("tilesets"));
    Reading reading = collector.finish(root, layout);
    reading.destinations = std::move(destinations);
    return reading;
}

} // namespace colisa::tiled
