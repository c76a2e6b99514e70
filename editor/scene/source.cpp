#include "scene/source.hpp"

#include <charconv>

namespace colisa {
namespace {

/// It is kept among a shape's unknown keys, since few shapes have it, and older releases keep
/// those.
constexpr std::string_view copyKey = "copy_of";

} // namespace

ShapeId Origins::highestId() const {
    ShapeId highest = 0;
    for (const ImportedObject& object : objects) {
        for (const ImportedShape& shape : object.shapes) {
            highest = std::max(highest, shape.id);
        }
    }
    for (const ImportedCells& run : cells) {
        highest = std::max(highest, run.first + (std::ssize(run.shapes) - 1));
    }
    return highest;
}

std::optional<SourceTile> Source::tileOf(const ImportedCells& run, std::size_t index) const {
    if (!run.tileset) {
        return std::nullopt;
    }
    return SourceTile{tilesets.at(*run.tileset), run.tiles.at(index)};
}

std::optional<SourceTile> Source::tileOf(ShapeId id) const {
    for (const ImportedCells& run : origins->cells) {
        if (id >= run.first && id <= run.first + (std::ssize(run.shapes) - 1)) {
            return tileOf(run, static_cast<std::size_t>(id - run.first));
        }
    }
    return std::nullopt;
}

ShapeId originalOf(const Shape& shape) {
    ShapeId id = shape.id;
    if (const RawMember* member = findMember(shape.unknown, copyKey)) {
        std::from_chars(member->json.data(), member->json.data() + member->json.size(), id);
    }
    return id;
}

void setOriginal(Shape& shape, std::optional<ShapeId> original) {
    removeMember(shape.unknown, copyKey);
    if (original) {
        shape.unknown.push_back({std::string(copyKey), std::to_string(*original)});
    }
}

} // namespace colisa
