#include "formats/godot/scene_shapes.hpp"

#include "formats/godot/collision_shapes.hpp"
#include "formats/level/screen_shapes.hpp"
#include "scene/json_text.hpp"
#include "scene/roles.hpp"
#include "scene/transform.hpp"

#include <numbers>

namespace colisa::godot {
namespace {

/// Returns the properties for a shape: its body's type and groups, the body's metadata, and the
/// shape's own metadata, which wins over the body's.
RawMembers propertiesOfShape(const Node& body, const Node& shape) {
    std::map<std::string, std::string> all;
    if (!shape.properties.find(
            idMetadata)) { // an export of ours has all its properties as metadata
        all["class"] = jsonString(body.type);
    }
    for (const Section* section : body.properties.sections()) {
        if (const auto groups = section->header.find("groups"); groups != section->header.end()) {
            all["groups"] = groups->second.toJson();
        }
    }
    for (const Node* node : {&body, &shape}) {
        for (const auto& [key, value] : node->properties.under(metadataPrefix)) {
            if (!key.starts_with('_') &&
                !key.starts_with("colisa_")) { // the editor's own, and ours
                all[std::string(key)] = value->toJson();
            }
        }
    }
    if (const Value* others = shape.properties.find(propertiesMetadata)) {
        for (std::size_t index = 0; index + 1 < others->items.size(); index += 2) {
            all[others->items[index].text] = others->items[index + 1].toJson();
        }
    }
    RawMembers members;
    for (auto& [key, json] : all) {
        members.push_back({key, std::move(json)});
    }
    return members;
}

/// Makes the shape for one of a body's collision nodes, with everything but its geometry.
Shape shapeOfBody(const Node& body, const Node& node) {
    const bool isOurs = node.properties.find(idMetadata) != nullptr;
    Shape shape{.name = isOurs ? node.properties.text(nameMetadata) : body.name,
                .isStatic = body.type == "StaticBody2D" || node.properties.flag(staticMetadata),
                .velocity = flipY(body.properties.vector("linear_velocity")),
                .properties = propertiesOfShape(body, node)};
    if (body.type == "Area2D") {
        setRole(shape, sensorKey, true);
    }
    if (node.properties.flag("one_way_collision")) {
        setRole(shape, oneWayKey, true);
    }
    return shape;
}

/// A shape spins about its own pivot, so it takes its body's spin only if that is the body's
/// origin.
void takeSpin(Shape& shape, const Placed& body) {
    const double spin =
        withoutNoise(0 - body.node.properties.number("angular_velocity") * 180 / std::numbers::pi);
    if (spin != 0 && length(pivotOf(shape.geometry) - flipY(body.frame.shift)) <=
                         1e-6 * reachOf(shape.geometry)) {
        shape.spin = spin;
        if (const auto* box = std::get_if<Aabb>(&shape.geometry)) {
            shape.geometry = AngledBox{centerOf(*box), sizeOf(*box) * 0.5, 0};
        }
    }
}

} // namespace

SceneShapes::SceneLayer& SceneShapes::layerFor(const std::string& name, Filter filter,
                                               const std::vector<std::string>& groups, bool ofTiles,
                                               bool isOneBody) {
    const auto [entry, isNew] = m_layers.try_emplace({name, filter, isOneBody});
    if (isNew) {
        std::string unique = name;
        while (!m_layerNames.insert(unique).second) {
            unique += " (layer " + std::to_string(filter.layer) + ", mask " +
                      std::to_string(filter.mask) + ')';
        }
        entry->second = {unique, filter, isOneBody, m_level.chooseLayer(unique, groups, ofTiles)};
    }
    return entry->second;
}

Shape SceneShapes::checked(Shape shape, SceneLayer& layer, const Place& place) {
    m_level.openIfSelfCrossing(shape.geometry, [&] { return m_tree.project().shortPlace(place); });
    if (const std::optional<Message> problem = problemWith(shape)) {
        place.fail(*problem);
    }
    if (!std::exchange(layer.isUsed, true)) {
        const std::string filter = '[' + std::to_string(layer.filter.layer) + ", " +
                                   std::to_string(layer.filter.mask) + ']';
        m_level.listLayer({.name = layer.name, .unknown = {{filterKey, filter}}});
    }
    shape.layer = layer.name;
    shape.isStatic = shape.isStatic || layer.choice.isStatic;
    return shape;
}

void SceneShapes::readBody(const Placed& body, const std::vector<Placed>& shapes) {
    constexpr std::size_t mostBodiesApart = 500;
    std::vector<std::pair<const Node*, Geometry>> parts;
    for (const Placed& placed : shapes) {
        const auto note = [&](const Message& what) {
            if (!m_list.isCounting()) {
                m_level.warnings.add(what, m_tree.project().shortPlace(placed.node.section()));
            }
        };
        for (Geometry& geometry : geometriesOf(placed, m_tree.project(), note)) {
            parts.emplace_back(&placed.node, std::move(geometry));
        }
    }
    if (parts.empty()) {
        return;
    }
    // Shapes of one body that would pair with each other get a layer of their own, which does not.
    const Filter filter = filterIn(body.node.properties);
    const bool wouldPair =
        parts.size() > 1 && body.node.type != "StaticBody2D" && filter.meets(filter);
    const bool isApart = wouldPair && ++m_bodiesApart <= mostBodiesApart;
    if (wouldPair && !isApart) {
        m_level.warnings.add(
            Message::tr("More than %1 moving bodies have several shapes. In the rest, a body's own "
                        "shapes can be a pair")
                .arg(mostBodiesApart));
    }
    const std::string name =
        isApart ? body.group + '/' + body.node.name + " #" + std::to_string(m_bodiesApart)
                : body.group;
    SceneLayer& layer = layerFor(name, filter, {body.group}, false, isApart);
    if (layer.choice.isSkipped) {
        return;
    }
    for (auto& part : parts) {
        const Node& node = *part.first;
        Shape shape = shapeOfBody(body.node, node);
        shape.geometry = std::move(part.second);
        const std::vector<Vec2>* points = pointsOf(shape.geometry);
        m_list.add({points ? points->size() : 0,
                    name.size() + shape.name.size() + ImportBudget::bytesOf(shape.properties)},
                   [&] {
                       if (const auto id =
                               wholeNumber(node.properties.text(idMetadata, "-"), std::nullopt)) {
                           m_storedIds.push_back(*id);
                       }
                       takeSpin(shape, body);
                       return checked(std::move(shape), layer, node.section());
                   });
    }
}

void SceneShapes::readTiles(const Placed& owner, const TileLayer& layer, TileSet& tiles) {
    const std::string name = Tree::nameOf(owner, layer);
    const std::vector<std::string> groups{owner.group, owner.node.name,
                                          layer.name.empty() ? name : layer.name, name};
    SceneLayer& own = layerFor(name, tiles.filterOf("0"), groups, true);
    const std::vector<Cell> cells = layer.cells();
    m_list.claimCells(cells.size());
    const bool collides = owner.node.properties.flag("collision_enabled", true);
    const bool isMarked =
        m_level.choices.namesSolid(layer.name.empty() ? owner.node.name : layer.name) ||
        m_level.choices.marksSolid(propertiesOfShape(owner.node, owner.node));
    const std::vector<Vec2> outline = tiles.cellOutline();
    for (const Cell& cell : cells) {
        const Tile* tile = tiles.tileOf(cell);
        if (!tile || (!collides && !own.choice.isSolid)) {
            continue;
        }
        const Affine frame = owner.frame * Affine::translation(tiles.centerOf(cell));
        const std::size_t bytes = name.size() + ImportBudget::bytesOf(tile->customData);
        const bool isBare = tile->polygons.empty() && !tile->scene;
        if (own.choice.isSolid ||
            (isBare && (isMarked || m_level.choices.marksSolid(tile->customData)))) {
            const auto make = [&] {
                return checked({.geometry = filledOutline(outline, frame),
                                .isStatic = true,
                                .properties = tile->customData},
                               own, *layer.data);
            };
            if (!own.choice.isSkipped) {
                m_list.add({outline.size(), bytes}, make, !own.choice.isSolid);
            }
            continue;
        }
        for (const TilePolygon& polygon : tile->polygons) {
            SceneLayer& its =
                polygon.filter == own.filter ? own : layerFor(name, polygon.filter, groups, false);
            const auto make = [&] {
                Shape shape{.geometry = filledOutline(polygon.points, frame * cell.flips()),
                            .isStatic = true,
                            .properties = tile->customData};
                setRole(shape, oneWayKey, polygon.isOneWay || hasRole(shape, oneWayKey));
                return checked(std::move(shape), its, *polygon.place);
            };
            if (!its.choice.isSkipped) {
                m_list.add({polygon.points.size(), bytes}, make);
            }
        }
    }
}

void SceneShapes::readNode(const Placed& placed) {
    if (placed.depth <= 1) {
        m_level.choices.knowGroup(placed.group);
    }
    for (const TileLayer& layer : m_tree.layersOf(placed.node)) {
        if (TileSet* tiles = m_tree.tileSetOf(placed.node)) {
            readTiles(placed, layer, *tiles);
        }
    }
    std::vector<Placed> shapes;
    m_tree.forEachChild(placed, [&](const Placed& child) {
        const bool isShape =
            child.node.type == "CollisionShape2D" || child.node.type == "CollisionPolygon2D";
        if (isShape && placed.node.isBody() && !child.node.properties.flag("disabled")) {
            shapes.push_back(child);
        }
        readNode(child);
    });
    readBody(placed, shapes);
}

/// Gives the shapes the ids that colisa stored when it exported them. It does nothing unless every
/// shape has one and none is repeated, as they would be if the exported scene were instanced twice.
void SceneShapes::restoreIds() {
    Scene& scene = m_level.loaded.scene;
    if (m_storedIds.size() != scene.size() ||
        std::set(m_storedIds.begin(), m_storedIds.end()).size() != scene.size()) {
        return;
    }
    Scene renumbered;
    renumbered.info = std::move(scene.info);
    scene.forEach([&](Slot slot, Shape shape) {
        shape.id = m_storedIds[toInteger(slot)];
        renumbered.add(std::move(shape));
    });
    scene = std::move(renumbered);
}

void SceneShapes::read() {
    m_list.fill([this] {
        m_bodiesApart = 0;
        readNode(m_tree.root());
    });
    std::vector<const SceneLayer*> used;
    for (const auto& [key, layer] : m_layers) {
        if (layer.isUsed) {
            used.push_back(&layer);
        }
    }
    m_list.ignoreUnless(mapped(used, &SceneLayer::name), [&](std::size_t a, std::size_t b) {
        return used[a]->filter.meets(used[b]->filter) && (a != b || !used[a]->isOneBody);
    });
    restoreIds();
}

} // namespace colisa::godot
