// Where an imported scene's shapes came from, so that their edits can be written back.
#pragma once

#include "scene/shape.hpp"
#include "scene/shared.hpp"

#include <map>

namespace colisa {

/// A checksum of something as it was read. It tells who has changed that since: the scene, or the
/// file.
using Digest = std::uint32_t;

struct ImportedShape {
    ShapeId id = 0;
    ShapeId original = 0;         ///< As originalOf gives it.
    std::vector<Digest> fields{}; ///< Of its geometry, its name, its layer and each property.
    /// This is a box's angle. It is kept because the file may describe the same box from another of
    /// its sides.
    double angle = 0;
    bool operator==(const ImportedShape&) const = default;

    /// Whether one of its fields had that digest when it was read.
    bool had(Digest digest) const { return std::ranges::count(fields, digest) > 0; }
};

/// Something in the file that can be edited by itself. It may have given several shapes.
struct ImportedObject {
    std::string key; ///< What finds it in the file again. Only the file's format can read this.
    std::vector<ImportedShape> shapes{};
    std::uint32_t tile = 0; ///< The file's number for its picture. Zero if it has none.

    /// Once its deletion has been written: the attributes that an undo needs to put it back.
    std::map<std::string, std::string> whenDeleted{};

    bool isDeleted() const { return !whenDeleted.empty(); }
    bool operator==(const ImportedObject&) const = default;
};

/// The shapes of cells, with ids that count up from `first`. They cannot be written back.
struct ImportedCells {
    ShapeId first = 0;
    std::optional<std::uint32_t> tileset{}; ///< Of Source::tilesets, if a file of its own has them.
    std::vector<Digest> shapes{};
    std::vector<std::uint32_t> tiles{}; ///< With a tileset: the id of the tile behind each shape.
    bool operator==(const ImportedCells&) const = default;
};

/// A tile of a tileset that is a file of its own.
struct SourceTile {
    std::string tileset;
    std::uint32_t id = 0;
    bool operator==(const SourceTile&) const = default;
};

struct Origins {
    std::vector<ImportedObject> objects;
    std::vector<ImportedCells> cells;
    /// This digests whatever decides where a new shape belongs, such as the places of a tileset's
    /// tiles.
    Digest layout = 0;
    /// This digests the file without its objects, so that a copy of the file can be recognised.
    Digest backdrop = 0;
    bool operator==(const Origins&) const = default;

    ShapeId highestId() const;
};

struct Source {
    std::string file; ///< Empty if there is none. Paths are absolute, as those of the art are.
    std::vector<std::string> tilesets{};
    Shared<Origins> origins{};
    bool operator==(const Source&) const = default;

    /// The tile behind one of a run's shapes, or behind the shape with that id, if it is a cell's.
    std::optional<SourceTile> tileOf(const ImportedCells& run, std::size_t index) const;
    std::optional<SourceTile> tileOf(ShapeId id) const;
};

/// The id of the imported shape that this one is a copy of, or else its own. A copy has its
/// original's picture, and is written back as a copy of its object.
ShapeId originalOf(const Shape& shape);
void setOriginal(Shape& shape, std::optional<ShapeId> original);

} // namespace colisa
