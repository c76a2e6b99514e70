#include "formats/tiled/map_art.hpp"

#include <unordered_map>

namespace colisa::tiled {
namespace {

/// A bad value that affects only the art is ignored, so that the map still opens.
double looseNumber(const Element& element, std::string_view name, double otherwise = 0) {
    return parseNumber(element.attribute(name)).value_or(otherwise);
}

bool isSwitchedOn(const std::string& value) {
    return value == "1" || value == "true";
}

} // namespace

std::optional<std::uint32_t> TilePictures::imageOfElement(const Element& owner) {
    const auto [entry, isNew] = m_images.try_emplace(&owner);
    if (const std::optional<ImageRef> image = isNew ? imageOf(owner) : std::nullopt;
        image && !image->source.empty()) {
        entry->second = m_level.art.image(m_level.pathFrom(*owner.file, image->source),
                                          parseColor(image->clearColor));
    }
    return entry->second;
}

Vec2 TilePictures::tilesInImage(const Tileset& tileset) {
    const Element& element = *tileset.element;
    const std::optional<std::uint32_t> image = imageOfElement(element);
    Vec2 size = image ? m_level.art.sizeOfImage(*image) : Vec2{0, 0};
    if (const std::optional<ImageRef> stated = imageOf(element); stated && size == Vec2{0, 0}) {
        size = stated->size;
    }
    const double spacing = looseNumber(element, "spacing");
    const auto count = [&](double Vec2::*axis) {
        const double pitch = tileset.plain.size.*axis + spacing;
        const double room = size.*axis - looseNumber(element, "margin") + spacing;
        return pitch >= 1 ? std::max(0.0, std::floor(room / pitch)) : 0;
    };
    return {count(&Vec2::x), count(&Vec2::y)};
}

std::optional<Sprite> TilePictures::spriteOf(const Tileset& tileset, std::uint32_t id) {
    const Tile& tile = tileset.tileAt(id);
    Sprite sprite{.frame = Affine::scaling(tile.size)};
    if (sprite.image = tile.element ? imageOfElement(*tile.element) : std::nullopt; sprite.image) {
        if (looseNumber(*tile.element, "width") > 0 && looseNumber(*tile.element, "height") > 0) {
            const Vec2 corner{looseNumber(*tile.element, "x"), looseNumber(*tile.element, "y")};
            sprite.part = Aabb{corner, corner + tile.size};
        }
        return sprite;
    }
    sprite.image = imageOfElement(*tileset.element);
    if (!sprite.image) {
        return std::nullopt;
    }
    const double columns = std::max(1.0, tilesInImage(tileset).x);
    const double margin = looseNumber(*tileset.element, "margin");
    const double spacing = looseNumber(*tileset.element, "spacing");
    const Vec2 corner{margin + std::fmod(id, columns) * (tile.size.x + spacing),
                      margin + std::floor(id / columns) * (tile.size.y + spacing)};
    sprite.part = Aabb{corner, corner + tile.size};
    return sprite;
}

MapArt::Look MapArt::lookOf(const MapLayer& layer) {
    ArtLayer made{.name = layer.name, .isBackdrop = layer.hasParallax};
    Argb tint = opaqueWhite;
    std::vector<const Element*> all = layer.groups;
    all.push_back(layer.element);
    for (const Element* each : all) {
        made.hidden = made.hidden || !isSwitchedOn(each->attribute("visible", "1"));
        tint = multiplied(withOpacity(tint, looseNumber(*each, "opacity", 1)),
                          parseColor(each->attribute("tintcolor")).value_or(opaqueWhite));
    }
    return {m_level.art.layer(made), tint};
}

/// An infinite map reaches as far as its chunks do.
Aabb MapArt::areaOf(std::span<const MapLayer> layers) const {
    const Grid& grid = m_placer.grid();
    Aabb area = noBounds;
    for (const MapLayer& layer : layers) {
        const Element* data = layer.element->child("data");
        for (const Element& chunk : data ? std::span(data->children) : std::span<const Element>()) {
            const Vec2 first{chunk.number("x"), chunk.number("y")};
            const Vec2 last = first + Vec2{chunk.number("width") - 1, chunk.number("height") - 1};
            for (const Vec2 cell : corners(Aabb{first, last})) {
                const Vec2 foot = grid.footOf(cell);
                area = merged(area, spanning(foot, foot + flipY(grid.cellSize())));
            }
        }
    }
    return Affine::translation(m_origin).around(isEmpty(area) ? grid.bounds() : area);
}

void MapArt::drawCells(const MapLayer& layer, const Look& look) {
    struct Cell {
        float column, row; // exact up to 16 million, which is past the limit of the art
        std::uint32_t gid;
    };
    std::vector<Cell> cells;
    std::optional<Vec2> first; // an infinite map's cells may be far from the origin
    forEachCell(*layer.element, [&](std::int64_t column, std::int64_t row, std::uint32_t gid) {
        const Vec2 cell{static_cast<double>(column), static_cast<double>(row)};
        first = first.value_or(cell);
        if (m_level.art.hasRoomFor(cells.size() + 1)) {
            cells.push_back({static_cast<float>(cell.x - first->x),
                             static_cast<float>(cell.y - first->y), gid});
        }
    });
    const auto placeOf = [&](const Cell& cell) { return *first + Vec2{cell.column, cell.row}; };
    const auto depthOf = [&](const Cell& cell) { return m_placer.grid().depthOf(placeOf(cell)); };
    if (!m_level.art.hasRoomFor(cells.size())) {
        return;
    }
    if (!std::ranges::is_sorted(cells, {}, depthOf)) {
        std::ranges::sort(cells, {}, depthOf);
    }
    std::unordered_map<std::uint32_t, std::optional<std::uint32_t>> sprites; // by gid
    for (const Cell& cell : cells) {
        const auto [known, isNew] = sprites.try_emplace(cell.gid);
        const std::optional<TileRef> use =
            isNew ? m_placer.assets().pictured(cell.gid, nullptr) : std::nullopt;
        if (auto sprite = use ? m_pictures.spriteOf(use->tileset, use->shownId) : std::nullopt) {
            sprite->frame = m_placer.frameOfCell(*use) * sprite->frame;
            sprite->tint = look.tint;
            known->second = m_level.art.sprite(std::move(*sprite));
        }
        if (known->second) {
            m_level.art.place(look.layer, *known->second,
                              layer.shift + m_placer.grid().footOf(placeOf(cell)));
        }
    }
}

void MapArt::drawObjects(const MapLayer& layer, const Look& look,
                         const std::map<const Element*, ArtOwner>& owners) {
    std::vector<Object> objects;
    for (const Element& child : layer.element->children) {
        if (child.tag == "object" && (child.has("gid") || child.has("template"))) {
            objects.push_back(m_placer.assets().object(child));
        }
    }
    if (layer.element->attribute("draworder") != "index") {
        std::ranges::stable_sort(objects, {},
                                 [](const Object& each) { return each.shape.position.y; });
    }
    for (Object& object : objects) {
        const std::optional<TileRef> use = m_placer.assets().pictured(object.gid, object.gidOwner);
        std::optional<Sprite> sprite =
            use ? m_pictures.spriteOf(use->tileset, use->shownId) : std::nullopt;
        if (!sprite || object.kept.contains("visible")) { // only an unusual value is kept
            continue;
        }
        sprite->frame = m_placer.frameOfTileObject(object.shape, *use, layer.shift) * sprite->frame;
        sprite->tint = withOpacity(look.tint, parseNumber(object.kept["opacity"]).value_or(1));
        const auto owner = owners.find(object.element);
        m_level.art.draw(look.layer, std::move(*sprite),
                         owner == owners.end() ? std::nullopt : std::optional(owner->second));
    }
}

/// In Tiled a repeated image has no end. Here it covers the map.
void MapArt::drawImage(const MapLayer& layer, const Look& look, const Aabb& area) {
    const Element& element = *layer.element;
    const std::optional<std::uint32_t> image = m_pictures.imageOfElement(element);
    if (!image) {
        return;
    }
    Vec2 size = m_level.art.sizeOfImage(*image);
    size = size == Vec2{0, 0} ? imageOf(element)->size : size;
    Vec2 start = layer.shift;
    if (!element.has("offsetx") && !element.has("offsety")) { // before Tiled 0.15
        start = start + Vec2{looseNumber(element, "x"), looseNumber(element, "y")};
    }
    const auto copiesAlong = [&](double Vec2::*axis, const char* attribute) {
        constexpr double mostCopies = 2000;
        if (!isSwitchedOn(element.attribute(attribute)) || size.*axis < 1) {
            return 1;
        }
        start.*axis += std::floor((area.min.*axis - start.*axis) / size.*axis) * size.*axis;
        return static_cast<int>(
            std::clamp(std::ceil((area.max.*axis - start.*axis) / size.*axis), 1.0, mostCopies));
    };
    const int columns = copiesAlong(&Vec2::x, "repeatx");
    const int rows = copiesAlong(&Vec2::y, "repeaty");
    const std::uint32_t sprite =
        m_level.art.sprite({.image = image, .frame = Affine::scaling(size), .tint = look.tint});
    for (int row = 0; row < rows && m_level.art.hasRoomFor(columns); ++row) {
        for (int column = 0; column < columns; ++column) {
            m_level.art.place(look.layer, sprite, start + Vec2{column * size.x, row * size.y});
        }
    }
}

void MapArt::draw(std::span<const MapLayer> layers,
                  const std::map<const Element*, ArtOwner>& owners) {
    const Aabb area = areaOf(layers);
    if (const std::optional<Argb> color = parseColor(m_map.attribute("backgroundcolor"))) {
        m_level.art.fillBackground(area, *color);
    }
    for (const MapLayer& layer : layers) {
        m_level.input.progress.check();
        try {
            if (layer.ofTiles()) {
                drawCells(layer, lookOf(layer));
            } else if (layer.ofObjects()) {
                drawObjects(layer, lookOf(layer), owners);
            } else {
                drawImage(layer, lookOf(layer), area);
            }
        } catch (const Error& error) {
            m_level.noteArtLeftOut(error);
        }
    }
}

} // namespace colisa::tiled
