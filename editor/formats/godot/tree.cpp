#include "formats/godot/tree.hpp"

namespace colisa::godot {

Placed Tree::root() {
    m_visited = 0;
    const Node& node = m_scenes.rootOf(m_project.mainFile());
    return {node, node.isCanvasItem() ? node.transform() : Affine{}, node.name};
}

/// Names the scene's layer for a child of the root. A node that holds others gives its own name.
/// Single nodes are grouped by the scene that they instance, or by their type, since a level may
/// have hundreds.
std::string Tree::groupOf(const Node& childOfRoot) {
    constexpr std::size_t mostGroups = 100;
    if (childOfRoot.properties.find(layerMetadata)) {
        return childOfRoot.properties.text(layerMetadata);
    }
    std::string name = childOfRoot.instanceOf.empty() ? childOfRoot.name : childOfRoot.instanceOf;
    const bool holdsOthers = !childOfRoot.children.empty() && !childOfRoot.isBody() &&
                             !childOfRoot.type.ends_with("Sprite2D");
    if ((!holdsOthers && !childOfRoot.hasTiles() && childOfRoot.instanceOf.empty()) ||
        (m_groups.size() == mostGroups && !m_groups.contains(name))) {
        return childOfRoot.type;
    }
    m_groups.insert(name);
    return name;
}

Placed Tree::place(const Node& node, const Placed& parent, const Affine& within) {
    constexpr std::size_t mostNodes = 2'000'000;
    if (++m_visited > mostNodes) {
        m_project.mainFile().header().fail(
            Message::tr("with its instances, the scene has more than %1 nodes, which is the limit")
                .arg(mostNodes));
    }
    if (parent.depth == deepestNesting) {
        node.section().fail(Message::tr("nodes are nested more than %1 deep, which is the limit; a "
                                        "tile may instance the scene that it is in")
                                .arg(deepestNesting));
    }
    m_level.input.progress.check();
    Placed placed{node,
                  {},
                  parent.depth == 0 && !parent.node.isBody() ? groupOf(node) : parent.group,
                  parent.depth + 1};
    if (node.isCanvasItem()) {
        // A body takes its shapes' own transforms, whatever else they say.
        const bool isFree =
            node.properties.flag("top_level") && !node.type.starts_with("Collision");
        placed.frame = (isFree ? Affine{} : parent.frame * within) * node.transform();
    }
    return placed;
}

void Tree::forEachChild(const Placed& parent, const std::function<void(const Placed&)>& visit) {
    for (const std::shared_ptr<Node>& child : parent.node.children) {
        visit(place(*child, parent, {}));
    }
    const std::vector<TileLayer>& layers = layersOf(parent.node);
    m_visited += layers.size(); // a TileMap's layers are nodes in all but name
    TileSet* tiles = layers.empty() ? nullptr : tileSetOf(parent.node);
    if (!tiles || !tiles->hasScenes()) {
        return;
    }
    for (const TileLayer& layer : layers) {
        for (const Cell& cell : layer.cells()) {
            const Tile* tile = tiles->tileOf(cell);
            if (const Node* root =
                    tile && tile->scene ? m_scenes.instanced(*tile->scene) : nullptr) {
                visit(place(*root, parent,
                            Affine::translation(tiles->centerOf(cell)) * cell.flips()));
            }
        }
    }
}

const std::vector<TileLayer>& Tree::layersOf(const Node& node) {
    static const std::vector<TileLayer> none;
    if (!node.hasTiles()) {
        return none;
    }
    const auto known = m_tileLayers.find(&node);
    return (known != m_tileLayers.end() ? known
                                        : m_tileLayers.emplace(&node, tileLayersOf(node)).first)
        ->second;
}

TileSet* Tree::tileSetOf(const Node& node) {
    const Value* reference = node.properties.find("tile_set");
    if (!reference) {
        return nullptr;
    }
    Resource resource = m_project.resource(*reference);
    if (resource.properties.sections().empty()) {
        return nullptr;
    }
    const Section* key = resource.properties.sections().front();
    return &m_tileSets.try_emplace(key, std::move(resource), m_project).first->second;
}

std::string Tree::nameOf(const Placed& owner, const TileLayer& layer) {
    const bool hasDefaultName = owner.node.name == owner.node.type;
    const std::string& name = hasDefaultName && owner.depth > 1 ? owner.group : owner.node.name;
    return layer.name.empty() ? name : name + '/' + layer.name;
}

} // namespace colisa::godot
