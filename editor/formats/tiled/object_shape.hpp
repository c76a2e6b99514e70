// An object's shape as Tiled has it, where y points down and turns are clockwise.
#pragma once

#include "formats/level/screen_shapes.hpp"

namespace colisa::tiled {

struct ObjectShape {
    enum Kind : std::uint8_t { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text };

    Kind kind = Rectangle;
    Vec2 position{};
    Vec2 size{};
    double rotation = 0;
    std::vector<Vec2> points{};
    bool operator==(const ObjectShape&) const = default;
};

/// The element inside an object that gives each kind. A rectangle has none.
inline constexpr std::array<const char*, 7> objectShapeTags{
    "", "ellipse", "capsule", "point", "polygon", "polyline", "text"};

/// Maps the shape's own frame to the screen. The shape rotates about its projected position.
Affine frameOf(const ObjectShape& shape, const Affine& projection);

/// Converts to a scene's space, where y points up. Stretched round shapes become polygons.
Geometry geometryOf(const ObjectShape& shape, const Affine& frame);

/// An upper bound on the vertices that geometryOf would make, found without making them.
std::size_t mostVerticesOf(const ObjectShape& shape, const Affine& frame);

/// Returns the nearest shape that Tiled has. Converting it back may differ by rounding.
ObjectShape objectShapeOf(const Geometry& geometry);

} // namespace colisa::tiled
