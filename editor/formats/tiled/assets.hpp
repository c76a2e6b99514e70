// Objects and tilesets, and the files that they draw on.
#pragma once

#include "files/paths.hpp"
#include "formats/tiled/details.hpp"
#include "formats/tiled/object_shape.hpp"

namespace colisa::tiled {

/// An object, with its template's defaults filled in.
struct Object {
    ObjectShape shape;
    std::string name{};
    Properties properties{}; ///< These include its class.
    Attributes kept{};
    std::uint32_t gid = 0;
    const Element* gidOwner = nullptr; ///< The template that gave the gid, or null for the map.
};

struct Tile {
    Vec2 size;
    Properties properties{};
    std::vector<Object> collisions{};
    Vec2 collisionShift{};
    std::vector<std::uint32_t> frames{};      ///< The tiles of its animation.
    const Element* withUnknownSize = nullptr; ///< Set if neither it nor its image gave a size.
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
    const Tile& shown; ///< Whose shapes it has: its own, or those of its animation's first frame.
    std::uint32_t gid;

    /// Maps the shown tile's own frame to one where it fills `size`, with its bottom left at the
    /// origin.
    Affine drawnAt(Vec2 size) const;

    /// The size of an object that is this tile. A side that the object leaves out is the tile's.
    Vec2 sizeOf(const ObjectShape& object) const;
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

    /// What was amiss with the tiles that have been asked for: each trouble, and where it was
    /// first.
    const std::vector<std::pair<Message, const Element*>>& troubles() const { return m_troubles; }

    /// Every file besides the map that has been read or looked for, as it was just before.
    const FileStamps& files() const { return m_files; }

private:
    using Tilesets = std::map<std::uint32_t, const Tileset*>; ///< By first gid.

    const Element& document(const Element& user, const char* attribute, const std::string& tag,
                            std::size_t depth);
    const Tilesets& tilesetsOf(const Element& owner);
    const Tileset& tileset(const Element& element, std::size_t depth = 0);
    QString pathFrom(const Element& user, const std::string& name);
    std::optional<Vec2> imageSize(const Element& tile);
    const Tile& shownFor(const Tile& tile, std::uint32_t id, const Tileset& tileset,
                         const Element& user);
    void noteTrouble(const Message& trouble, const Element& place);
    Tile tileFrom(const Element& element, const Tileset& tileset);

    const Element& m_map;
    std::map<QString, Element> m_documents;
    /// Keyed by the file that refers to the element, and the name that it gives.
    std::map<std::pair<QString, std::string>, const Element*> m_named;
    std::map<const Element*, Tileset> m_tilesets;
    std::map<const Element*, Tilesets> m_owned;
    std::vector<std::pair<Message, const Element*>> m_troubles;
    FileStamps m_files;
};

} // namespace colisa::tiled
