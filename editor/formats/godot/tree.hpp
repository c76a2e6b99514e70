#pragma once

#include "formats/godot/tiles.hpp"

namespace colisa::godot {

/// A node as one instance of its scene places it in the level.
struct Placed {
    const Node& node;
    Affine frame;
    std::string group; ///< What a scene's layer for it is called.
    std::size_t depth = 0;
};

/// Goes through a level's nodes, and through the scenes that its tiles instance.
class Tree {
public:
    explicit Tree(Level& level) : m_level(level), m_project(level), m_scenes(m_project, level) {}

    Project& project() { return m_project; }

    /// Starts a walk.
    Placed root();

    /// Throws Error if the walk passes the limit for nodes, or for their depth.
    void forEachChild(const Placed& parent, const std::function<void(const Placed&)>& visit);

    /// Worked out once for all of a node's instances.
    const std::vector<TileLayer>& layersOf(const Node& node);

    /// Null if the node has none.
    TileSet* tileSetOf(const Node& node);

    /// What a scene's layer for those tiles is called.
    static std::string nameOf(const Placed& owner, const TileLayer& layer);

private:
    Placed place(const Node& node, const Placed& parent, const Affine& within);
    std::string groupOf(const Node& childOfRoot);

    Level& m_level;
    Project m_project;
    Scenes m_scenes;
    std::map<const Section*, TileSet> m_tileSets;
    std::map<const Node*, std::vector<TileLayer>> m_tileLayers;
    std::set<std::string> m_groups;
    std::size_t m_visited = 0;
};

} // namespace colisa::godot
