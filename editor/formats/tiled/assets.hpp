// Objects and tilesets, and the files that they draw on.
#pragma once

#include "formats/level/level.hpp"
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
    const Element* element = nullptr;
};

struct Tile {
    Vec2 size;
    Properties properties{};
    std::vector<Object> collisions{};
    Vec2 collisionShift{};
    std::vector<std::uint32_t> frames{};      ///< The tiles of its animation.
    const Element* withUnknownSize = nullptr; ///< Set if neither it nor its image gave a size.
    const Element* element = nullptr;         ///< Null for a tile that its tileset does not list.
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
    const Element* element = nullptr;

    const Tile& tileAt(std::uint32_t id) const {
        const auto listed = tiles.find(id);
        return listed == tiles.end() ? plain : listed->second;
    }
};

inline constexpr std::uint32_t flippedHorizontally = 1U << 31U;
inline constexpr std::uint32_t flippedVertically = 1U << 30U;

/// The tile that a gid names. A gid is Tiled's global tile id, with flip flags in its top bits.
struct TileRef {
    const Tileset& tileset;
    const Tile& tile;
    /// This is the tile whose shapes are used: `tile` itself, or the first frame of its animation.
    const Tile& shown;
    std::uint32_t gid;
    std::uint32_t shownId; ///< Within the tileset.

    /// Maps the shown tile's own frame to one where it fills `size`, with its bottom left at the
    /// origin. On a hexagonal map, two of the flags turn it by steps of 60 degrees.
    Affine drawnAt(Vec2 size, bool onHexagons) const;

    /// The size of an object that is this tile. A side that the object leaves out is the tile's.
    Vec2 sizeOf(const ObjectShape& object) const;
};

/// What a tileset or a tile says of its image. XML has an <image> element for this, and JSON has
/// keys on the owner itself.
struct ImageRef {
    std::string source;
    Vec2 size; ///< Zero where it is not given.
    std::string clearColor;
};
std::optional<ImageRef> imageOf(const Element& owner);

/// The tilesets and templates that have been read. A world's maps have one of these between them.
struct AssetFiles {
    std::map<QString, Element> documents;
    std::map<const Element*, Tileset> tilesets;

    /// Parses the file, unless it has been parsed already. Throws Error.
    const Element& document(const QString& path);
};

/// Resolves a map's tilesets and templates, and reads each file once. Any method may throw Error.
class Assets {
public:
    /// Loads the tilesets that the map names.
    Assets(const Element& map, Level& level, AssetFiles& files)
        : m_map(map), m_level(level), m_files(files) {
        tilesetsOf(map);
    }

    const Tileset& tileset(const Element& element, std::size_t depth = 0);

    Object object(const Element& element, std::size_t depth = 0);

    /// Looks in the tilesets of `owner`, or of the map if it is null. An error gives `user`'s line.
    TileRef tile(std::uint32_t gid, const Element* owner, const Element& user);

    /// The same, with the first frame of any animation as the tile that is shown. None if there is
    /// no such tileset.
    std::optional<TileRef> pictured(std::uint32_t gid, const Element* owner);

    /// Returns each problem with the tiles that have been asked for, and the element where it was
    /// first met.
    const std::vector<std::pair<Message, const Element*>>& troubles() const { return m_troubles; }

private:
    using Tilesets = std::map<std::uint32_t, const Tileset*>; ///< By first gid.

    const Element& document(const Element& user, const char* attribute, const std::string& tag,
                            std::size_t depth);
    const Tilesets& tilesetsOf(const Element& owner);
    std::optional<TileRef> find(std::uint32_t gid, const Element* owner);
    std::optional<Vec2> imageSize(const Element& tile);
    const Tile& shownFor(const Tile& tile, std::uint32_t id, const Tileset& tileset,
                         const Element& user);
    void noteTrouble(const Message& trouble, const Element& place);
    Tile tileFrom(const Element& element, const Tileset& tileset);

    const Element& m_map;
    Level& m_level;
    AssetFiles& m_files;
    /// Keyed by the file that refers to the element, and the name that it gives.
    std::map<std::pair<QString, std::string>, const Element*> m_named;
    std::map<const Element*, Tilesets> m_owned;
    std::vector<std::pair<Message, const Element*>> m_troubles;
};

} // namespace colisa::tiled
