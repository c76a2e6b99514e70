#include "formats/tiled/collector.hpp"

#include "formats/level/digests.hpp"
#include "formats/tiled/own_properties.hpp"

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

/// Digests the file's sizes, names and cells. Writing back changes none of them, so they identify a
/// copy of the file.
Digest digestOfBackdrop(const Element& element, Digest digest) {
    for (const char* name : {"name", "width", "height", "tilewidth", "tileheight"}) {
        digest = digestOfText(element.attribute(name) + ' ', digest);
    }
    digest =
        digestOfText(element.tag == "data" || element.tag == "chunk" ? element.text : "", digest);
    digest = digestOfText(
        {reinterpret_cast<const char*>(element.gids.data()), 4 * element.gids.size()}, digest);
    for (const Element& child : element.children) {
        if (child.tag != "objectgroup" && child.tag != "tile") {
            digest = digestOfBackdrop(child, digest);
        }
    }
    return digest;
}

} // namespace

void Collector::measure(const PlacedShape& placed, const std::string& layer) {
    std::size_t bytes = placed.name.size() + layer.size();
    for (const Properties* properties : placed.properties) {
        bytes += properties ? bytesOf(*properties) : 0;
    }
    try {
        m_level.budget.spend(1, mostVerticesOf(placed.shape, placed.frame), bytes);
    } catch (const Error& error) {
        placed.source.fail(error.message());
    }
    m_lastId = std::max(m_lastId, placed.id);
    ++m_shapeCount;
}

Geometry Collector::shapeOf(const PlacedShape& placed) {
    Geometry geometry = geometryOf(placed.shape, placed.frame);
    const ObjectShape::Kind kind = placed.shape.kind;
    if (kindOf(geometry) == COLISA_POLYGON &&
        (kind == ObjectShape::Ellipse || kind == ObjectShape::Capsule)) {
        m_level.warnings.add(stretchedShapeNote(), placed.source.shortPlace());
    }
    if (kind == ObjectShape::Polygon &&
        m_level.openIfSelfCrossing(geometry, [&] { return placed.source.shortPlace(); })) {
        m_level.warnings.addUnwritable(Message::tr("polygons that cross themselves"));
    }
    return geometry;
}

std::optional<Slot> Collector::take(const PlacedShape& placed, const std::string& layer,
                                    bool isStatic) {
    Scene& scene = m_level.loaded.scene;
    m_level.input.progress.count(scene.size(), m_shapeCount);
    const ObjectShape::Kind kind = placed.shape.kind;
    if (kind == ObjectShape::Text ||
        ((kind == ObjectShape::Polygon || kind == ObjectShape::Polyline) &&
         placed.shape.points.empty())) {
        m_level.warnings.add(kind == ObjectShape::Text
                                 ? Message::tr("a text object was skipped")
                                 : Message::tr("an outline with no points was skipped"),
                             placed.source.shortPlace());
        return std::nullopt;
    }
    Shape shape{placed.id, shapeOf(placed), placed.name, layer, isStatic};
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
    shape.id = storedId.value_or(placed.id);
    const bool hasId = storedId || placed.id != 0;
    const bool isHandedOut = shape.id > m_lastId && shape.id <= m_lastId + m_handedOut;
    if (!hasId || isHandedOut || !m_kept.insert(shape.id).second) {
        do {
            shape.id = m_lastId + ++m_handedOut;
        } while (m_kept.contains(shape.id));
    }
    return scene.add(std::move(shape));
}

/// An object's key is its id. Where that is absent or repeated, a count follows it.
void Collector::recordObject(const std::string& scope, ObjectPlace place) {
    if (m_level.input.options.shapesOnly || place.shapes.empty()) {
        return;
    }
    std::string key = scope + place.element->attribute("id", "0");
    if (m_objects.contains(key)) {
        key += '#' + std::to_string(++m_repeats[key]);
    }
    m_origins.objects.push_back(
        {key, mapped(place.shapes, [&](Slot slot) { return recordOf(m_level.loaded.scene[slot]); }),
         place.gid});
    m_objects.emplace(key, std::move(place));
}

void Collector::recordCell(Slot slot, const TileRef* use) {
    if (m_level.input.options.shapesOnly) {
        return;
    }
    Scene& scene = m_level.loaded.scene;
    const Element* tileset = use ? use->tileset.element : nullptr;
    std::optional<std::uint32_t> number;
    if (tileset && *tileset->file != m_level.input.path) {
        const auto [entry, isNew] = m_tilesetNumbers.try_emplace(tileset, m_tilesetNumbers.size());
        if (isNew) {
            scene.source.tilesets.push_back(absolutePath(*tileset->file).toStdString());
        }
        number = entry->second;
    }
    std::vector<ImportedCells>& runs = m_origins.cells;
    const Shape& shape = scene[slot];
    if (runs.empty() || runs.back().tileset != number ||
        runs.back().first + (std::ssize(runs.back().shapes) - 1) !=
            std::max(shape.id, INT64_MIN + 1) - 1 ||
        scene[Slot{toInteger(slot) - 1}].layer != shape.layer) {
        runs.push_back({shape.id, number});
    }
    runs.back().shapes.push_back(digestOfCell(shape));
    if (use && number) {
        runs.back().tiles.push_back(use->shownId);
    }
}

Reading Collector::finish(const Element& root, Digest layout) {
    Source& source = m_level.loaded.scene.source;
    source.file = absolutePath(m_level.input.path).toStdString();
    m_origins.layout = layout;
    m_origins.backdrop = digestOfBackdrop(root, 0);
    source.origins = std::move(m_origins);
    return {m_level.finish(), std::move(m_objects)};
}

} // namespace colisa::tiled
