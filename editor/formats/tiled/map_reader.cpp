// Goes through a map's layers twice: to count what they would make, and then to make it.
#include "formats/diagnostics.hpp"
#include "formats/import_checks.hpp"
#include "formats/tiled/layer_list.hpp"
#include "formats/tiled/own_properties.hpp"
#include "formats/tiled/placer.hpp"
#include "formats/tiled/tiled_format.hpp"
#include "formats/tiled/unwritable.hpp"
#include "geometry/self_crossing.hpp"

#include <unordered_set>

namespace colisa::tiled {
namespace {

std::size_t bytesOf(const Properties& properties) {
    std::size_t bytes = 0;
    for (const Property& property : properties) {
        bytes += sizeof(RawMember) + property.key.size() + property.json.size();
        for (const auto& [path, type] : property.types) {
            bytes += path.size() + type.size();
        }
    }
    return bytes;
}

class MapReader {
public:
    MapReader(const Input& input, const Element& map)
        : m_input(input), m_map(map), m_placer(map), m_list(map, input, m_warnings) {}

    LoadedScene read() {
        measure();
        for (const MapLayer& layer : m_list.layers()) {
            readLayer(layer);
        }
        readMapDetails();
        for (const auto& [trouble, place] : m_placer.assets().troubles()) {
            warn(*place, trouble);
        }
        m_loaded.otherFiles = m_placer.assets().files();
        m_loaded.options = m_list.optionsForACommand();
        findUnwritable(m_map, m_warnings);
        if (m_input.bytes.contains("<!--")) {
            m_warnings.addUnwritable(Message::tr("comments"));
        }
        m_loaded.unwritable = m_warnings.unwritable();
        m_loaded.notes = m_warnings.notes();
        return std::move(m_loaded);
    }

private:
    void warn(const Element& element, const Message& what) {
        m_warnings.add(what, element.shortPlace());
    }

    void readMapDetails() {
        Details details = detailsOf(m_map);
        restore(m_loaded.scene.info, details.values);
        const Vec2 grid =
            gridAround(m_loaded.scene, {m_map.number("tilewidth"), m_map.number("tileheight")});
        // What an export would come to by itself is not kept.
        const Scene& scene = m_loaded.scene;
        const bool idsFit = tiledAllowsIdsOf(scene);
        for (const auto& [name, usual] :
             {std::pair("width", grid.x),
              {"height", grid.y},
              {"nextlayerid", static_cast<double>(m_list.countWithGroups() + 1)},
              {"nextobjectid",
               static_cast<double>((idsFit ? scene.highestId() : scene.slotCount()) + 1)}}) {
            if (details.attributes[name].empty() ||
                details.attributes[name] == formatNumber(usual)) {
                details.attributes.erase(name);
            }
        }
        m_loaded.scene.info.unknown = keysFor(details, true);
    }

    void forEachPlacedShape(const MapLayer& layer, const Placer::Take& take) {
        const Element& element = *layer.element;
        if (element.tag == "objectgroup") {
            for (const Element& child : element.children) {
                if (child.tag == "object") {
                    m_placer.placeObject(child, layer.shift, take);
                }
            }
            return;
        }
        std::size_t filled = 0;
        forEachCell(element, [&](std::int64_t column, std::int64_t row, std::uint32_t gid) {
            if (++filled % 4096 == 0) {
                m_input.progress.check();
            }
            const Vec2 cell{static_cast<double>(column), static_cast<double>(row)};
            if (layer.solid) {
                m_placer.placeSolid(element, cell, layer.shift, take);
            } else {
                m_placer.placeTile(element, cell, gid, layer.shift, take);
            }
        });
    }

    void measure() {
        std::int64_t cells = 0;
        for (const MapLayer& layer : m_list.layers()) {
            cells += cellsClaimed(*layer.element);
            if (cells > mostCells) {
                layer.element->fail(
                    Message::tr("the map has more than %1 cells, which is the limit")
                        .arg(mostCells));
            }
        }
        for (const MapLayer& layer : m_list.layers()) {
            forEachPlacedShape(layer, [&](const PlacedShape& placed) {
                std::size_t bytes = placed.name.size() + layer.name.size();
                for (const Properties* properties : placed.properties) {
                    bytes += properties ? bytesOf(*properties) : 0;
                }
                try {
                    m_budget.spend(1, mostVerticesOf(placed.shape, placed.frame), bytes);
                } catch (const Error& error) {
                    placed.source.fail(error.message());
                }
                m_lastId = std::max(m_lastId, placed.id);
                ++m_shapeCount;
            });
        }
    }

    void readLayer(const MapLayer& layer) {
        const Element& element = *layer.element;
        const std::size_t before = m_loaded.scene.size();
        forEachPlacedShape(layer, [&](const PlacedShape& placed) { take(placed, layer); });
        const std::size_t made = m_loaded.scene.size() - before;
        m_loaded.layers.push_back({layer.name, element.tag == "layer", made});
        if (made == 0 && element.tag == "layer" && !layer.solid) {
            m_warnings.add(
                Message::tr("its tiles have no collision shapes; making it solid gives a "
                            "box for each filled cell (--solid)"),
                Message::tr("layer %1").arg(inQuotes(layer.name)));
        }
        const std::string color = element.attribute("color"); // Tiled puts any alpha first
        Layer listed{.name = layer.name,
                     .color = color.size() == 9 ? '#' + color.substr(3) : color,
                     .unknown = keysFor(m_list.detailsOf(layer), true)};
        // Each layer repeats its groups' properties, so a small file could ask for much.
        m_budget.spend(0, 0, ImportBudget::bytesOf(listed.unknown));
        if (listed != Layer{} ||
            &layer != m_list.layers().data()) { // unlisted, it would be at the back
            m_loaded.scene.info.layers.push_back(std::move(listed));
        }
    }

    Geometry shapeOf(const PlacedShape& placed) {
        Geometry geometry = geometryOf(placed.shape, placed.frame);
        auto* polygon = std::get_if<Polygon>(&geometry);
        const ObjectShape::Kind kind = placed.shape.kind;
        if (polygon && (kind == ObjectShape::Ellipse || kind == ObjectShape::Capsule)) {
            warn(placed.source, Message::tr("an ellipse, or a stretched capsule, was approximated "
                                            "by a polygon inside it, with %1 sides to a full turn")
                                    .arg(sidesOfAnEllipse));
        }
        if (polygon && kind == ObjectShape::Polygon && !problemWith(Polyline{polygon->points}) &&
            findSelfCrossing(polygon->points)) {
            warn(placed.source,
                 Message::tr("a polygon crosses itself, so it became a closed polyline"));
            m_warnings.addUnwritable(Message::tr("polygons that cross themselves"));
            polygon->points.push_back(polygon->points.front());
            return Polyline{std::move(polygon->points)};
        }
        return geometry;
    }

    void take(const PlacedShape& placed, const MapLayer& layer) {
        m_input.progress.count(m_loaded.scene.size(), m_shapeCount);
        const ObjectShape::Kind kind = placed.shape.kind;
        if (kind == ObjectShape::Text ||
            ((kind == ObjectShape::Polygon || kind == ObjectShape::Polyline) &&
             placed.shape.points.empty())) {
            warn(placed.source, kind == ObjectShape::Text
                                    ? Message::tr("a text object was skipped")
                                    : Message::tr("an outline with no points was skipped"));
            return;
        }
        Shape shape{placed.id, shapeOf(placed), placed.name, layer.name, layer.isStatic};
        Properties properties;
        for (const Properties* more : placed.properties) {
            if (more) {
                mergeProperties(properties, *more);
            }
        }
        Details details = detailsOf(placed.kept ? *placed.kept : Attributes(), properties);
        shape.unknown = keysFor(details, false);
        shape.properties = std::move(details.values);
        const std::optional<ShapeId> storedId =
            restore(shape, placed.isPlain ? &placed.shape : nullptr);
        if (const auto problem = problemWith(shape)) {
            placed.source.fail(*problem);
        }
        // An object keeps its id. Other shapes are numbered after the last object.
        shape.id = storedId.value_or(placed.id);
        const bool hasId = storedId || placed.id != 0;
        const bool isHandedOut = shape.id > m_lastId && shape.id <= m_lastId + m_handedOut;
        if (!hasId || isHandedOut || !m_kept.insert(shape.id).second) {
            do {
                shape.id = m_lastId + ++m_handedOut;
            } while (m_kept.contains(shape.id));
        }
        m_loaded.scene.add(std::move(shape));
    }

    const Input& m_input;
    const Element& m_map;
    Placer m_placer;
    ImportWarnings m_warnings;
    LayerList m_list;
    std::size_t m_shapeCount = 0;
    ShapeId m_lastId = 0;
    ShapeId m_handedOut = 0;
    std::unordered_set<ShapeId> m_kept;
    ImportBudget m_budget;
    LoadedScene m_loaded{{}, {}, LoadedScene::Tiled};
};

} // namespace

bool isTiled(std::string_view text) {
    const std::string_view start =
        text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
    const auto has = [&](std::string_view part) {
        return text.find(part) != std::string_view::npos;
    };
    return (start.starts_with('<') && has("<map")) ||
           (start.starts_with('{') && has("\"tilewidth\""));
}

LoadedScene readTiled(const Input& input) {
    const Element map = parseDocument(input.bytes, input.path);
    if (map.tag == "tileset" || map.tag == "template") {
        map.fail(Message::tr("this is a Tiled tileset or template; open a map that uses it"));
    }
    if (map.tag != "map") {
        map.fail(Message::tr("this is not a Tiled map, and not a colisa scene either"));
    }
    return MapReader(input, map).read();
}

} // namespace colisa::tiled
