// A scene's nodes, with its instances expanded and its overrides applied.
#pragma once

#include "formats/godot/project.hpp"

namespace colisa::godot {

/// All the instances of a scene share its nodes, until one of them overrides something.
struct Node {
    std::string name;
    std::string type;
    std::string instanceOf; ///< The name of its scene's file, without the extension.
    Properties properties;
    std::vector<std::shared_ptr<Node>> children;

    /// Returns the last section that defines or overrides the node, which is where errors point.
    const Section& section() const { return *properties.sections().back(); }

    /// Whether the node can have collision shapes. An Area2D counts as a body.
    bool isBody() const;
    bool hasTiles() const { return type == "TileMap" || type == "TileMapLayer"; }

    /// Whether the node is drawn and has a transform. The children of any other node are placed
    /// from the origin.
    bool isCanvasItem() const;

    /// From its own space to its parent's.
    Affine transform() const;
};

/// Builds each scene once. Throws Error for one that instances itself.
class Scenes {
public:
    Scenes(Project& project, Level& level) : m_project(project), m_level(level) {}

    const Node& rootOf(const ResourceFile& file);

    /// Null for an imported 3D model, which has no 2D nodes.
    const Node* instanced(const Value& reference);

private:
    std::shared_ptr<Node> makeNode(const Section& section);
    void attach(Node& root, const Section& section);

    Project& m_project;
    Level& m_level;
    std::map<const ResourceFile*, std::shared_ptr<Node>> m_roots;
    std::vector<const ResourceFile*> m_beingBuilt;
};

} // namespace colisa::godot
