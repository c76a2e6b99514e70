#pragma once

#include "formats/godot/sprites.hpp"
#include "formats/godot/tree.hpp"

namespace colisa::godot {

/// Gives the level its art, in the order in which Godot draws it.
class SceneArt {
public:
    SceneArt(Tree& tree, Level& level)
        : m_tree(tree), m_level(level), m_sprites(tree.project(), level.art) {}

    void read();

private:
    /// A piece's place in the order of drawing. The fields are compared in turn, and the lowest is
    /// drawn first.
    struct Depth {
        double canvas = 0; ///< A CanvasLayer's number.
        double z = 0;
        /// This counts nodes in the order of the tree. All that one node sorts by y have the same
        /// turn.
        std::size_t turn = 0;
        double y = 0;
        auto operator<=>(const Depth&) const = default;
    };

    /// What a node hands down to its children.
    struct Look {
        Depth depth{};
        bool isSorted = false;      ///< It is among what some node sorts by y.
        bool sortsChildren = false; ///< If not, they stay together at its own y.
        bool isVisible = true;
        bool isBackdrop = false;
        Argb tint = opaqueWhite;
    };

    struct Piece {
        Depth depth;
        std::uint32_t layer, sprite;
        Vec2 at;
    };

    Look lookOf(const Placed& placed, Look look);
    Depth nextDepth(const Look& look);
    void readNode(const Placed& placed, const Look& above);
    void drawNode(const Placed& placed, const Look& look);
    void drawTiles(const Placed& owner, const TileLayer& layer, TileSet& tiles, Look look);

    Tree& m_tree;
    Level& m_level;
    Sprites m_sprites;
    std::size_t m_turns = 0;
    std::vector<Piece> m_pieces;
    /// These are the bounds of all the art except backdrops.
    Aabb m_area = noBounds;
};

} // namespace colisa::godot
