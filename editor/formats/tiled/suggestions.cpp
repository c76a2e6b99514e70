#include "formats/tiled/suggestions.hpp"

#include "scene/roles.hpp"

namespace colisa::tiled {
namespace {

/// As a game may say it: `static` as true, or any property, such as `bodyType`, as "static".
bool saysStatic(const Properties& properties) {
    return std::ranges::any_of(valuesOf(properties), [](const RawMember& property) {
        return property.json == "\"static\"" || (property.key == "static" && isTrue(property));
    });
}

/// A layer of pictures that have no shapes, names, classes or properties is scenery.
LayerUse suggestionForObjects(const MapLayer& layer, Assets& assets) {
    std::size_t objects = 0;
    std::size_t pictures = 0;
    std::size_t fixed = 0;
    for (const Element& child : layer.element->children) {
        if (child.tag != "object") {
            continue;
        }
        const Object object = assets.object(child);
        ++objects;
        fixed += saysStatic(object.properties) ? 1 : 0;
        if (object.gid != 0 && object.name.empty() && object.properties.empty()) {
            const TileRef use = assets.tile(object.gid, object.gidOwner, child);
            pictures += use.shown.collisions.empty() && use.tile.properties.empty() ? 1 : 0;
        }
    }
    if (wallNameOf(layer.name) != WallName::No || 2 * fixed > objects) {
        return LayerUse::Static;
    }
    return objects > 0 && pictures == objects ? LayerUse::ArtOnly : LayerUse::Shapes;
}

} // namespace

std::vector<LayerUse> suggestUses(std::span<const MapLayer> layers, Assets& assets,
                                  const std::function<bool(const MapLayer&)>& givesShapes) {
    std::vector<LayerUse> uses(layers.size(), LayerUse::ArtOnly);
    std::vector<std::size_t> bare;
    std::vector<std::size_t> scenery;
    bool hasWalls = false;
    bool hasObjects = false;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const MapLayer& layer = layers[index];
        if (layer.hasParallax) {
            continue;
        }
        if (layer.ofObjects()) {
            uses[index] = suggestionForObjects(layer, assets);
            const bool givesAny =
                uses[index] != LayerUse::ArtOnly && layer.element->child("object");
            hasObjects = hasObjects || givesAny;
            hasWalls = hasWalls || (givesAny && wallNameOf(layer.name) == WallName::Likely);
            if (uses[index] == LayerUse::ArtOnly) {
                scenery.push_back(index);
            }
        } else if (layer.ofTiles() && givesShapes(layer)) {
            uses[index] = LayerUse::Static;
            hasWalls = true;
        } else if (layer.ofTiles()) {
            bare.push_back(index);
        }
    }
    const bool givesNothing = !hasWalls && !hasObjects;
    for (const std::size_t index : bare) {
        uses[index] =
            suggestionForBareTiles(layers[index].name, hasWalls, givesNothing && bare.size() == 1);
    }
    for (const std::size_t index :
         scenery) { // where there is nothing else, the pictures are the game
        uses[index] = givesNothing ? LayerUse::Shapes : LayerUse::ArtOnly;
    }
    return uses;
}

} // namespace colisa::tiled
