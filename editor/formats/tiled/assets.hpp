// Objects and tilesets, and the files that they draw on.
#pragma once

#include "formats/tiled/element.hpp"
#include "formats/tiled/object_shape.hpp"

namespace colisa::tiled {

/// An object, with its template's defaults filled in.
struct Object {
    ObjectShape shape;
    std::string name{};
    RawMembers properties{}; ///< Its class among them.
    std::uint32_t gid = 0;
    const Element* gidOwner = nullptr; ///< The template whose tileset it is of; null for the map's.
};

struct Tile {
    Vec2 size;
    RawMembers properties{};
    std::vector<Object> collisions{};
    Vec2 collisionShift{};
};

struct Tileset {
    Tile plain;             ///< For a tile that has no entry.
    std::int64_t count = 0; ///< Of those that may be plain.
    std::map<std::uint32_t, Tile> tiles;
    Vec2 offset{};
    std::optional<Vec2> anchor; ///< Of a tile object: from (0, 0) at the top left, to (1, 1).
    bool fillsGrid = false;
    bool keepsAspect = false;
    std::optional<Vec2> isometricGrid; ///< On which its collision shapes were drawn.
};

/// What a gid stands for.
struct TileRef {
    const Tileset& tileset;
    const Tile& tile;
    std::uint32_t gid;
    bool exists;

    /// From the tile's own frame to one where it fills `size`, with its bottom left at the origin.
    Affine drawnAt(Vec2 size) const;
};

/// From an isometric map's object space to the screen.
Affine isometricProjection(Vec2 cell, double rows);

/// Reads each file once. All throw Error.
class Assets {
public:
    /// Loads the tilesets that the map names.
    explicit Assets(const Element& map) : m_map(map) { tilesetsOf(map); }

    Object object(const Element& element, std::size_t depth = 0);

    /// `user` is blamed if no tileset has it.
    TileRef tile(std::uint32_t gid, const Element* owner, const Element& user);

private:
    using Tilesets = std::map<std::uint32_t, const Tileset*>; ///< By first gid.

    const Element& document(const Element& user, const char* attribute, const std::string& tag,
                            std::size_t depth);
    const Tilesets& tilesetsOf(const Element& owner);
    const Tileset& tileset(const Element& element, std::size_t depth = 0);
    Tile tileFrom(const Element& element, const Tileset& tileset);

    const Element& m_map;
    std::map<QString, Element> m_documents;
    std::map<std::pair<QString, std::string>, const Element*> m_named; ///< By user's file and name.
    std::map<const Element*, Tileset> m_tilesets;
    std::map<const Element*, Tilesets> m_owned;
};

/// Its properties, and its class as the property "class".
RawMembers propertiesOf(const Element& element);

} // namespace colisa::tiled
