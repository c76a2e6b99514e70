#pragma once

#include "formats/godot/tree.hpp"
#include "formats/level/shape_list.hpp"

namespace colisa::godot {

/// Gives the level the shapes of its bodies and tiles. Godot decides which bodies meet by their
/// layers and masks, and a scene by its layers alone. So a group of nodes becomes a layer for each
/// filter in it.
class SceneShapes {
public:
    SceneShapes(Tree& tree, Level& level) : m_tree(tree), m_level(level), m_list(level) {}

    void read();

private:
    struct SceneLayer {
        std::string name;
        Filter filter;
        bool isOneBody = false; ///< A body's shapes are never a pair with each other.
        LayerChoice choice{};
        bool isUsed = false;
    };

    SceneLayer& layerFor(const std::string& name, Filter filter,
                         const std::vector<std::string>& groups, bool ofTiles,
                         bool isOneBody = false);
    void readNode(const Placed& placed);
    void readBody(const Placed& body, const std::vector<Placed>& shapes);
    void readTiles(const Placed& owner, const TileLayer& layer, TileSet& tiles);
    Shape checked(Shape shape, SceneLayer& layer, const Place& place);
    void restoreIds();

    Tree& m_tree;
    Level& m_level;
    ShapeList m_list;
    std::map<std::tuple<std::string, Filter, bool>, SceneLayer> m_layers;
    std::set<std::string> m_layerNames;
    std::size_t m_bodiesApart = 0;
    std::vector<ShapeId> m_storedIds; ///< Those that an export of ours gave the shapes.
};

} // namespace colisa::godot
