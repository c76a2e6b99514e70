// Objects and tilesets, and the files that they draw on.
#pragma once

#include "formats/tiled/element.hpp"
#include "formats/tiled/object_shape.hpp"

namespace colisa::tiled {

/// An object, with its template's defaults filled in.
struct Object {
    ObjectShape shape;
    std::string name{};
    RawMembers properties{}; ///< These include its class.
    std::uint32_t gid = 0;
    const Element* gidOwner = nullptr; ///< The template that gave the gid, or null for the map.
};

struct Tile {
    Vec2 size;
    RawMembers properties{};
    std::vector<Object> collisions{};
    Vec2 collisionShift{};
};

struct Tileset {
    Tile plain;             ///< Stands for any tile that is not in `tiles`.
    std::int64_t count = 0; ///< Tiles with lower ids exist even if they are not in `tiles`.
    std::map<std::uint32_t, Tile> tiles;
    Vec2 offset{};
    std::optional<Vec2> anchor; ///< A tile object's origin, from (0, 0) at top left to (1, 1).
    bool fillsGrid = false;
    bool keepsAspect = false;
    std::optional<Vec2> isometricGrid; ///< The grid that its collision shapes were drawn on.
};

/// The tile that a gid names. A gid is Tiled's global tile id, with flip flags in its top bits.
struct TileRef {
    const Tileset& tileset;
    const Tile& tile;
    std::uint32_t gid;

    /// Maps the tile's own frame to one where it fills `size`, with its bottom left at the origin.
    Affine drawnAt(Vec2 size) const;
};

/// Maps an isometric map's object space to the screen.
Affine isometricProjection(Vec2 cell, double rows);

/// Resolves a map's tilesets and templates, and reads each file once. Any method may throw Error.
class Assets {
public:
    /// Loads the tilesets that the map names.
    explicit Assets(const Element& map) : m_map(map) { tilesetsOf(map); }

    Object object(const Element& element, std::size_t depth = 0);

    /// Looks in the tilesets of `owner`, or of the map if it is null. An error gives `user`'s line.
    TileRef tile(std::uint32_t gid, const Element* owner, const Element& user);

    /// The first object or layer to use a tile that its tileset lacks, or null.
    const Element* userOfMissingTile() const { return m_userOfMissingTile; }

private:
    using Tilesets = std::map<std::uint32_t, const Tileset*>; ///< By first gid.

    const Element& document(const Element& user, const char* attribute, const std::string& tag,
                            std::size_t depth);
    const Tilesets& tilesetsOf(const Element& owner);
    const Tileset& tileset(const Element& element, std::size_t depth = 0);
    Tile tileFrom(const Element& element, const Tileset& tileset);

    const Element& m_map;
    std::map<QString, Element> m_documents;
    /// Keyed by the file that refers to the element, and the name that it gives.
    std::map<std::pair<QString, std::string>, const Element*> m_named;
    std::map<const Element*, Tileset> m_tilesets;
    std::map<const Element*, Tilesets> m_owned;
    const Element* m_userOfMissingTile = nullptr;
};

/// Returns an element's properties, and its class as the property "class".
RawMembers propertiesOf(const Element& element);

} // namespace colisa::tiled
