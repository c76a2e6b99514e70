// A box for each entity, and for each filled cell of an IntGrid. LDtk has no other shapes.
#include "formats/ldtk/ldtk_format.hpp"
#include "formats/ldtk/project_art.hpp"
#include "formats/level/screen_shapes.hpp"
#include "formats/level/shape_list.hpp"

namespace colisa::ldtk {
namespace {

Aabb boxInScene(const Aabb& box) {
    return spanning(flipY(box.min), flipY(box.max));
}

RawMembers propertiesOfEntity(const JsonNode& entity) {
    RawMembers properties;
    std::set<std::string> keys;
    const auto add = [&](const std::string& key, const JsonNode* value) {
        if (value && keys.insert(key).second) {
            properties.push_back({key, value->toJson()});
        }
    };
    for (const JsonNode& field : entity.list("fieldInstances")) {
        add(field.stringOr("__identifier"), field.find("__value"));
    }
    add("class", entity.find("__identifier"));
    add("iid", entity.find("iid"));
    add("tags", entity.list("__tags").extent > 1 ? entity.find("__tags") : nullptr);
    return properties;
}

/// Returns the properties of each tile, by its id. Each of a tile's enum tags becomes a property
/// that is true, and its custom text becomes the property "data".
std::map<double, RawMembers> propertiesOfTiles(const JsonNode& tileset) {
    std::map<double, RawMembers> properties;
    const auto add = [&](const JsonNode& id, const RawMember& property) {
        RawMembers& own = properties[id.asNumber()];
        if (!findMember(own, property.key)) {
            own.push_back(property);
        }
    };
    for (const JsonNode& tag : tileset.list("enumTags")) {
        for (const JsonNode& id : tag.list("tileIds")) {
            add(id, {tag.stringOr("enumValueId"), "true"});
        }
    }
    for (const JsonNode& custom : tileset.list("customData")) {
        add(custom.asObject().required("tileId"), {"data", jsonString(custom.stringOr("data"))});
    }
    return properties;
}

class ProjectReader {
public:
    explicit ProjectReader(const Input& input)
        : m_level(input), m_project(m_level), m_list(m_level) {}

    LoadedScene read() {
        m_list.fill([this] {
            for (const PlacedLevel& level : m_project.levels()) {
                level.file->within([&] { readLevel(level); });
            }
        });
        keepSpacesApart();
        if (m_level.wantsArt()) {
            drawProject(m_project, m_entities, m_level);
        }
        return m_level.finish(Level::Walls::AreShapes);
    }

private:
    /// A layer of the scene.
    struct Target {
        std::string name;
        LayerChoice choice;
    };

    /// `aliases` are other names by which an option can choose the layer.
    Target targetFor(const std::string& name, const PlacedLevel& level,
                     std::vector<std::string> aliases, bool ofTiles, LayerUse suggested) {
        aliases.push_back(name);
        const std::string full = name + level.space;
        return {full, m_level.chooseLayer(full, aliases, ofTiles, suggested)};
    }

    void add(const Target& target, const PlacedLevel& level, Shape shape,
             bool isMarkedCell = false) {
        if (target.choice.isSkipped) {
            return;
        }
        const auto make = [&] {
            if (m_spaces.try_emplace(target.name, level.space).second) {
                m_level.listLayer({target.name});
            }
            shape.layer = target.name;
            shape.isStatic = shape.isStatic || target.choice.isStatic;
            return std::move(shape);
        };
        m_list.add(
            {0, target.name.size() + shape.name.size() + ImportBudget::bytesOf(shape.properties)},
            make, isMarkedCell);
    }

    void readValues(const LayerInstance& layer, const PlacedLevel& level) {
        m_list.claimCells(
            static_cast<std::size_t>(layer.node.required("__cWid").asWhole(0, INT32_MAX) *
                                     layer.node.required("__cHei").asWhole(0, INT32_MAX)));
        m_level.choices.knowGroup(layer.name);
        std::map<std::int64_t, Target> targets;
        layer.forEachValue([&](Vec2 cell, std::int64_t value) {
            if (!targets.contains(value)) {
                const JsonNode* named = m_project.valueOf(layer, value).find("identifier");
                const std::string own = named && !named->text.empty() ? std::string(named->text)
                                                                      : std::to_string(value);
                targets[value] = targetFor(layer.name + '/' + own, level, {layer.name, own}, false,
                                           LayerUse::Static);
            }
            add(targets[value], level,
                {.geometry = boxInScene(layer.boxOfCell(cell)), .isStatic = true});
        });
    }

    void readEntities(const LayerInstance& layer, const PlacedLevel& level) {
        const Target target = targetFor(layer.name, level, {}, false, LayerUse::Shapes);
        const Scene& scene = m_level.loaded.scene;
        for (const JsonNode& entity : layer.node.list("entityInstances")) {
            const Aabb box = boxInScene(layer.boxOfEntity(entity));
            const std::size_t before = scene.size();
            add(target, level,
                {.geometry = box,
                 .name = entity.stringOr("__identifier"),
                 .properties = propertiesOfEntity(entity)});
            if (scene.size() > before) {
                m_entities[{&level, &entity}] = {scene.highestId(), box};
            }
        }
    }

    /// Tiles give boxes only where the user or the game says that they are solid. Several may be
    /// stacked in a cell, and give one between them.
    void readTiles(const LayerInstance& layer, const PlacedLevel& level) {
        const Target target = targetFor(layer.name, level, {}, true, LayerUse::Shapes);
        const JsonNode& tileset = m_project.definition(layer.node, "__tilesetDefUid");
        if (!m_tileProperties.contains(&tileset)) {
            m_project.withinDefinitions(
                [&] { m_tileProperties[&tileset] = propertiesOfTiles(tileset); });
        }
        std::map<double, RawMembers>& properties = m_tileProperties[&tileset];
        const bool isWholly = target.choice.isSolid || m_level.choices.namesSolid(layer.name);
        std::set<std::pair<double, double>> filled;
        m_list.claimCells(layer.tiles().extent / 8); // each has at least that many nodes
        for (const JsonNode& tile : layer.tiles()) {
            const RawMembers& own = properties[tile.numberOr("t", -1)];
            if (!isWholly && !m_level.choices.marksSolid(own)) {
                m_level.walls.addUnusedProperties(own);
                continue;
            }
            const Vec2 place = tile.required("px").asPoint() / layer.cellSide;
            const Vec2 cell{std::round(place.x), std::round(place.y)};
            if (filled.emplace(cell.x, cell.y).second) {
                add(target, level,
                    {.geometry = boxInScene(layer.boxOfCell(cell)),
                     .isStatic = true,
                     .properties = own},
                    !target.choice.isSolid);
            }
        }
    }

    void readLevel(const PlacedLevel& level) {
        for (const LayerInstance& layer : Project::layersOf(level)) {
            if (layer.type == "IntGrid") {
                readValues(layer, level);
            } else if (layer.type == "Entities") {
                readEntities(layer, level);
            } else {
                readTiles(layer, level);
            }
        }
    }

    void keepSpacesApart() {
        const std::vector<std::pair<std::string, std::string>> layers(m_spaces.begin(),
                                                                      m_spaces.end());
        if (std::ranges::any_of(
                layers, [&](const auto& each) { return each.second != layers[0].second; })) {
            m_list.ignoreUnless(
                mapped(layers, [](const auto& each) { return each.first; }),
                [&](std::size_t a, std::size_t b) { return layers[a].second == layers[b].second; });
        }
    }

    Level m_level;
    Project m_project;
    ShapeList m_list;
    std::map<std::string, std::string> m_spaces; ///< By the name of each layer that has shapes.
    std::map<const JsonNode*, std::map<double, RawMembers>> m_tileProperties;
    EntityShapes m_entities;
};

} // namespace

bool isLdtk(std::string_view text) {
    const auto has = [&](std::string_view part) {
        return text.find(part) != std::string_view::npos;
    };
    return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size())).starts_with('{') &&
           has("\"layerInstances\"") && (has("\"jsonVersion\"") || has("\"__identifier\""));
}

LoadedScene readLdtk(const Input& input) {
    return ProjectReader(input).read();
}

} // namespace colisa::ldtk
