// Tile sets, and the cells of TileMap and TileMapLayer nodes.
#pragma once

#include "formats/godot/godot_format.hpp"
#include "formats/godot/nodes.hpp"

#include <unordered_map>

namespace colisa::godot {

struct Cell {
    std::int16_t x = 0, y = 0;
    std::uint16_t source = 0, atlasX = 0, atlasY = 0;
    std::uint16_t alternative = 0; ///< With the three flags below in its top bits.

    bool isFlippedX() const { return (alternative & 0x1000U) != 0; }
    bool isFlippedY() const { return (alternative & 0x2000U) != 0; }
    bool isTransposed() const { return (alternative & 0x4000U) != 0; }
    unsigned plainAlternative() const { return alternative & 0xFFFU; }

    /// What the flags do, about the cell's centre.
    Affine flips() const;
};

struct TilePolygon {
    Filter filter;
    std::vector<Vec2> points; ///< About the cell's centre.
    bool isOneWay = false;
    const Place* place = nullptr;
};

struct Tile {
    /// These are the properties of the tile's atlas, or of its collection of scenes.
    Properties source;
    /// The tile's own keys in `source` start with this.
    std::string prefix;
    std::vector<TilePolygon> polygons{};
    RawMembers customData{};
    const Value* scene = nullptr; ///< For a tile that is an instance.
};

class TileSet {
public:
    TileSet(Resource resource, Project& project);

    /// Null if the set has no such tile.
    const Tile* tileOf(const Cell& cell);
    Vec2 centerOf(const Cell& cell) const;

    /// A cell's own corners, about its centre.
    std::vector<Vec2> cellOutline() const;
    Filter filterOf(std::string_view physicsLayer) const;
    bool hasScenes();

private:
    enum CellShape : std::uint8_t { Square, Diamond, HalfOffset, Hexagon };

    std::optional<Tile> readTile(const Cell& cell);

    Properties m_properties;
    Project& m_project;
    Vec2 m_cellSize;
    CellShape m_shape;
    int m_layout;
    bool m_offsetsColumns; ///< If not, it is rows that are pushed aside.
    std::optional<bool> m_hasScenes;
    std::unordered_map<std::uint64_t, std::optional<Tile>> m_tiles;
};

/// A TileMapLayer, or one of a TileMap's layers.
struct TileLayer {
    std::string name;   ///< Its own, within a TileMap. Empty otherwise.
    std::string prefix; ///< Of its keys in the node.
    const Value* data = nullptr;

    /// Throws Error if the data is damaged.
    std::vector<Cell> cells() const;
};

/// Returns the node's tile layers that are enabled and have cells.
std::vector<TileLayer> tileLayersOf(const Node& node);

/// Reads the filter of a body, or of a tile set's physics layer, from the keys that start with
/// `prefix`.
Filter filterIn(const Properties& properties, const std::string& prefix = {});

} // namespace colisa::godot
