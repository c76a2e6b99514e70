#pragma once

#include "formats/tiled/placer.hpp"

#include <unordered_set>

namespace colisa::tiled {

/// What places an object's shapes, for writing an edit of them back.
struct ObjectPlace {
    const Element* element = nullptr;
    Affine projection{};
    ObjectShape shape{};   ///< With its template's numbers, and its tile's size, filled in.
    std::uint32_t gid = 0; ///< Zero unless it is a tile object.
    Vec2 anchor{};         ///< A tile object's.
    std::vector<Slot> shapes{};
};

/// Where a new object can go: an object layer of a map, or a tile of a tileset.
struct Destination {
    std::string layer;
    const Element* element = nullptr; ///< Null for a tile that its tileset does not list yet.
    Affine projection{};
    std::optional<std::uint32_t> tile{};
    Aabb area{}; ///< A tile's, in the scene's space.

    /// A tile layer is listed so that its name counts as taken, but it can hold no objects.
    bool isTileLayer() const { return element && element->tag == "layer"; }
};

/// A map or a tileset as it was read. It points into the document.
struct Reading {
    LoadedScene loaded;
    std::map<std::string, ObjectPlace> objects{}; ///< By the keys of the scene's origins.
    std::vector<Destination> destinations{};
    Affine projection{}; ///< For a new object layer.
};

/// Makes placed shapes into the scene's: numbers them, and records where each came from.
class Collector {
public:
    explicit Collector(Level& level) : m_level(level) {}

    /// Every shape goes through this before any is taken, so that a map past a limit is refused
    /// quickly.
    void measure(const PlacedShape& placed, const std::string& layer);

    /// Adds the shape to the scene, or returns nothing if it is skipped, as text is. An object
    /// keeps its id. Other shapes are numbered after the last object, in the order in which they
    /// are taken.
    std::optional<Slot> take(const PlacedShape& placed, const std::string& layer, bool isStatic);

    /// `scope` tells apart objects that may share an id, as those of two tiles do.
    void recordObject(const std::string& scope, ObjectPlace place);

    /// `use` is the cell's tile. It is null where the whole layer was made solid, whatever its
    /// tiles.
    void recordCell(Slot slot, const TileRef* use);

    /// Finishes the level, as one that came from its input's file.
    Reading finish(const Element& root, Digest layout = 0);

private:
    Geometry shapeOf(const PlacedShape& placed);

    Level& m_level;
    std::size_t m_shapeCount = 0;
    ShapeId m_lastId = 0;
    ShapeId m_handedOut = 0;
    std::unordered_set<ShapeId> m_kept;
    Origins m_origins;
    std::map<const Element*, std::uint32_t> m_tilesetNumbers;
    std::map<std::string, ObjectPlace> m_objects;
    std::map<std::string, std::size_t> m_repeats; ///< Of each key.
};

} // namespace colisa::tiled
