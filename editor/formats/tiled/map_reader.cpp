// Goes through a map's layers twice: to count what they would make, and then to make it.
#include "formats/tiled/map_reader.hpp"

#include "formats/tiled/map_art.hpp"
#include "formats/tiled/own_properties.hpp"
#include "formats/tiled/suggestions.hpp"
#include "formats/tiled/tiled_format.hpp"
#include "formats/tiled/unwritable.hpp"

namespace colisa::tiled {

MapReader::MapReader(const Element& map, Vec2 origin, Level& level, Collector& collector,
                     AssetFiles& files)
    : m_map(map), m_origin(origin), m_level(level), m_collector(collector),
      m_placer(map, level, files), m_list(map, origin, level) {}

bool MapReader::isMarkedSolid(const Tile& tile) {
    const auto [entry, isNew] = m_markedTiles.try_emplace(&tile);
    if (isNew) {
        const RawMembers values = detailsOf({}, tile.properties).values;
        entry->second = m_level.choices.marksSolid(values);
        if (!entry->second) {
            m_level.walls.addUnusedProperties(values);
        }
    }
    return entry->second;
}

void MapReader::forEachCellShape(const MapLayer& layer, Cells which, const TakeCell& take) {
    const Element& element = *layer.element;
    const bool isMarked = m_level.choices.namesSolid(element.attribute("name")) ||
                          m_level.choices.marksSolid(detailsOf(element).values);
    std::size_t filled = 0;
    forEachCell(element, [&](std::int64_t column, std::int64_t row, std::uint32_t gid) {
        if (++filled % 4096 == 0) {
            m_level.input.progress.check();
        }
        const Vec2 cell{static_cast<double>(column), static_cast<double>(row)};
        if (layer.choice.isSolid) {
            m_placer.placeSolid(element, cell, layer.shift, nullptr,
                                [&](const PlacedShape& placed) { take(placed, nullptr); });
            return;
        }
        const TileRef use = m_placer.assets().tile(gid, nullptr, element);
        const TakeShape pass = [&](const PlacedShape& placed) { take(placed, &use); };
        if (!use.shown.collisions.empty()) {
            if (which != Cells::Marked) {
                m_placer.placeTile(element, cell, use, layer.shift, pass);
            }
        } else if (which != Cells::Shapes && (isMarked || isMarkedSolid(use.tile))) {
            m_withMarkedCells.insert(&layer);
            m_placer.placeSolid(element, cell, layer.shift, &use.tile.properties, pass);
        }
    });
}

bool MapReader::givesShapes(const MapLayer& layer) {
    bool found = false;
    forEachCellShape(layer, Cells::Both, [&](const PlacedShape&, const TileRef*) { found = true; });
    return found;
}

void MapReader::chooseLayers() {
    std::vector<MapLayer>& layers = m_list.layers();
    const std::vector<LayerUse> suggested =
        m_level.choices.takesSuggestions()
            ? suggestUses(layers, m_placer.assets(), std::bind_front(&MapReader::givesShapes, this))
            : std::vector(layers.size(), LayerUse::Shapes);
    m_withMarkedCells.clear();
    for (std::size_t index = 0; index < layers.size(); ++index) {
        MapLayer& layer = layers[index];
        if (!layer.ofTiles() && !layer.ofObjects()) {
            layer.choice.isSkipped = true;
            continue;
        }
        const auto nameOf = [](const Element* group) { return group->attribute("name"); };
        layer.choice = m_level.chooseLayer(layer.name, mapped(layer.groups, nameOf),
                                           layer.ofTiles(), suggested[index]);
        if (layer.hasParallax && !layer.choice.isSkipped) {
            m_level.warnings.add(Message::tr("a layer's parallax was ignored"),
                                 layer.element->shortPlace());
        }
    }
}

std::int64_t MapReader::cellsClaimed() {
    std::int64_t cells = 0;
    for (const MapLayer& layer : m_list.layers()) {
        cells += tiled::cellsClaimed(*layer.element);
        if (cells > mostCells) {
            layer.element->fail(tooManyCells());
        }
    }
    return cells;
}

void MapReader::measure() {
    chooseLayers();
    for (const MapLayer& layer : m_list.layers()) {
        if (layer.choice.isSkipped) {
            continue;
        }
        const TakeShape count = [&](const PlacedShape& placed) {
            m_collector.measure(placed, layer.name);
        };
        forEachCellShape(layer, Cells::Both,
                         [&](const PlacedShape& placed, const TileRef*) { count(placed); });
        for (const Element& child : layer.element->children) {
            if (child.tag == "object" && layer.ofObjects()) {
                m_placer.placeObject(child, m_placer.assets().object(child), layer.shift, count);
            }
        }
    }
}

void MapReader::readObjects(const MapLayer& layer) {
    for (const Element& child : layer.element->children) {
        if (child.tag != "object") {
            continue;
        }
        const Object object = m_placer.assets().object(child);
        ObjectPlace place{&child, m_placer.projectionOf(layer.shift), object.shape, object.gid};
        m_placer.placeObject(child, object, layer.shift, [&](const PlacedShape& placed) {
            if (const auto slot = m_collector.take(placed, layer.name, layer.choice.isStatic)) {
                place.shapes.push_back(*slot);
            }
        });
        if (object.gid != 0 && !place.shapes.empty() && m_level.wantsArt()) {
            const TileRef use = m_placer.assets().tile(object.gid, object.gidOwner, child);
            place.shape.size = use.sizeOf(object.shape);
            place.anchor = m_placer.anchorOf(use.tileset);
            const Shape& first = m_level.loaded.scene[place.shapes.front()];
            m_owners[&child] = {first.id, first.geometry};
        }
        m_collector.recordObject({}, std::move(place));
    }
}

void MapReader::readCells(const MapLayer& layer, Cells which) {
    const bool isStatic =
        layer.choice.isStatic || which == Cells::Marked || m_level.input.options.tilesAreStatic;
    forEachCellShape(layer, which, [&](const PlacedShape& placed, const TileRef* use) {
        if (const auto slot = m_collector.take(placed, layer.name, isStatic)) {
            m_collector.recordCell(*slot, use);
        }
    });
}

void MapReader::readShapes() {
    for (const MapLayer& layer : m_list.layers()) {
        if (layer.choice.isSkipped) {
            continue;
        }
        if (layer.ofTiles()) {
            readCells(layer, Cells::Shapes);
        } else {
            readObjects(layer);
        }
        const std::string color = layer.element->attribute("color"); // Tiled puts any alpha first
        Layer listed{.name = layer.name,
                     .color = color.size() == 9 ? '#' + color.substr(3) : color,
                     .unknown = keysFor(m_list.detailsOf(layer), true)};
        // Each layer repeats its groups' properties, so a small file could ask for much.
        m_level.budget.spend(0, 0, ImportBudget::bytesOf(listed.unknown));
        // Unlisted, a layer would be at the back.
        if (listed != Layer{} || !m_level.loaded.scene.info.layers.empty()) {
            m_level.listLayer(std::move(listed));
        }
    }
}

void MapReader::readMarkedCells() {
    for (const MapLayer* layer : std::exchange(m_withMarkedCells, {})) {
        readCells(*layer, Cells::Marked);
        m_level.walls.addMarked(layer->name);
    }
    for (const auto& [trouble, place] : m_placer.assets().troubles()) {
        m_level.warnings.add(trouble, place->shortPlace());
    }
}

void MapReader::readArt() {
    if (m_level.wantsArt()) {
        MapArt(m_map, m_origin, m_placer, m_level).draw(m_list.layers(), m_owners);
    }
}

void MapReader::readDetails() {
    Details details = detailsOf(m_map);
    restore(m_level.loaded.scene.info, details.values);
    const Vec2 grid =
        gridAround(m_level.loaded.scene, {m_map.number("tilewidth"), m_map.number("tileheight")});
    // What an export would come to by itself is not kept.
    const Scene& scene = m_level.loaded.scene;
    const bool idsFit = tiledAllowsIdsOf(scene);
    for (const auto& [name, usual] :
         {std::pair("width", grid.x),
          {"height", grid.y},
          {"nextlayerid", static_cast<double>(m_list.countWithGroups() + 1)},
          {"nextobjectid",
           static_cast<double>((idsFit ? scene.highestId() : scene.slotCount()) + 1)}}) {
        if (details.attributes[name].empty() || details.attributes[name] == formatNumber(usual)) {
            details.attributes.erase(name);
        }
    }
    m_level.loaded.scene.info.unknown = keysFor(details, true);
}

std::vector<Destination> MapReader::destinations() {
    std::vector<Destination> all;
    for (const MapLayer& layer : m_list.layers()) {
        if (layer.ofTiles() || layer.ofObjects()) {
            all.push_back({layer.name, layer.element, m_placer.projectionOf(layer.shift)});
        }
    }
    return all;
}

void readMaps(std::span<const std::unique_ptr<MapReader>> maps, const Element& root) {
    std::int64_t cells = 0;
    for (const auto& map : maps) {
        cells += map->cellsClaimed();
        if (cells > mostCells) {
            root.fail(tooManyCells());
        }
    }
    for (const auto step : {&MapReader::measure, &MapReader::readShapes,
                            &MapReader::readMarkedCells, &MapReader::readArt}) {
        std::ranges::for_each(maps, step);
    }
}

Reading readMap(const Element& map, const Input& input) {
    Level level(input);
    Collector collector(level);
    AssetFiles files;
    const auto reader = std::make_unique<MapReader>(map, Vec2{0, 0}, level, collector, files);
    readMaps({&reader, 1}, map);
    reader->readDetails();
    findUnwritable(map, level.warnings);
    if (input.bytes.contains("<!--")) {
        level.warnings.addUnwritable(Message::tr("comments"));
    }
    Reading reading = collector.finish(map);
    reading.destinations = reader->destinations();
    reading.projection = reader->projection();
    return reading;
}

} // namespace colisa::tiled
