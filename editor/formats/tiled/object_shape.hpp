// An object's shape as Tiled has it, where y points down and turns are clockwise.
#pragma once

#include "scene/shape.hpp"

namespace colisa::tiled {

/// Takes (1, 0) to x, (0, 1) to y, and the origin to `shift`.
struct Affine {
    Vec2 x{1, 0}, y{0, 1}, shift{0, 0};

    static Affine translation(Vec2 by) { return {{1, 0}, {0, 1}, by}; }
    static Affine scaling(Vec2 by) { return {{by.x, 0}, {0, by.y}}; }
    static Affine rotation(double degrees);

    Vec2 along(Vec2 step) const { return x * step.x + y * step.y; }
    Vec2 operator()(Vec2 point) const { return along(point) + shift; }

    /// This, after `first`.
    Affine operator*(const Affine& first) const {
        return {along(first.x), along(first.y), (*this)(first.shift)};
    }
};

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

inline constexpr int sidesOfAnEllipse = 32;

/// From the figure's own frame to the screen. It turns about its place, once that is projected.
Affine frameOf(const ObjectShape& shape, const Affine& projection);

/// In a scene's space, where y points up. An ellipse or capsule that is not round becomes a
/// polygon.
Geometry geometryOf(const ObjectShape& shape, const Affine& frame);

/// At least as many as that has, without making it.
std::size_t mostVerticesOf(const ObjectShape& shape, const Affine& frame);

/// The nearest that Tiled has. It may come back a rounding away.
ObjectShape objectShapeOf(const Geometry& geometry);

/// One of the basic kinds as a line of text, bit for bit, and back.
std::string exactText(const Geometry& geometry);
std::optional<Geometry> exactGeometry(const std::string& text);

} // namespace colisa::tiled
