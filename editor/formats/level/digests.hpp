// What is compared to tell whether an imported shape has been edited, and by whom.
#pragma once

#include "scene/source.hpp"

#include <map>

namespace colisa {

/// The property that says that a shape is static, where a file has no other place for that.
inline constexpr const char* staticKey = "colisa:static";

/// A part of a shape that can be changed without the others.
struct ShapeField {
    enum Kind : std::uint8_t { Outline, Name, Layer, Property };

    Kind kind = Outline;
    std::string key{}; ///< A property's.
    auto operator<=>(const ShapeField&) const = default;
};

/// Whether it is static, and how it moves, count as properties, under the names that a Tiled map
/// has them by. Scenes store these digests, so how they are made must never change.
std::map<ShapeField, Digest> digestsOf(const Shape& shape);

/// These digest one property's name, and the names of all a shape's properties. They show when a
/// property has been removed.
Digest digestOfKey(std::string_view key);
Digest digestOfKeys(const std::map<ShapeField, Digest>& fields);

ImportedShape recordOf(const Shape& shape);

/// Digests all of a cell's shape except whether it is static, which is a choice made on importing.
Digest digestOfCell(const Shape& shape);

Digest digestOfText(std::string_view text, Digest before = 0);

/// The shape's properties, and those that stand for its being static and for its motion.
RawMembers propertiesWithMotion(const Shape& shape);

} // namespace colisa
