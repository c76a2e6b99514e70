// Measuring and tidying the rings of polygons.
#pragma once

#include "geometry/outline.hpp"
#include "scene/shape.hpp"

namespace colisa {

using Ring = std::vector<Vec2>;

/// Round shapes become polygons with this many sides to a full turn.
inline constexpr int sidesOfACircle = 32;

/// Within those bounds, points that are no farther apart than this differ only by rounding. It
/// allows for coordinates that were worked out from ones a thousand times the shapes' size.
inline double roundingIn(const Aabb& box) {
    return slack({0, 0}, magnitude(box) + 1024 * magnitude(sizeOf(box)));
}

inline std::vector<Geometry> asGeometry(std::vector<Polygon> polygons) {
    return {std::move_iterator(polygons.begin()), std::move_iterator(polygons.end())};
}

Aabb boundsOfAll(std::span<const Polygon> polygons);

/// Calls `visit` with the outer ring, and then with each hole.
template <class MaybeConstPolygon, class Visit>
void forEachRing(MaybeConstPolygon& polygon, const Visit& visit) {
    visit(polygon.points);
    std::ranges::for_each(polygon.holes, visit);
}

/// Whether one of the polygon's own rings runs anticlockwise or, if it is a hole, clockwise.
inline bool hasInsideOnItsLeft(const Ring& ring, const Polygon& polygon) {
    return (signedAreaOf(ring) > 0) == (&ring == &polygon.points);
}

double areaOf(const Polygon& polygon);
double areaOf(const Geometry& geometry);

/// A polygon's with those of its holes, a polyline's, or a box's four. A round shape has none.
std::size_t vertexCountOf(const Geometry& geometry);

/// How far the three points are from lying on one line: the least height of their triangle.
double bendOf(Vec2 a, Vec2 b, Vec2 c);

/// Drops the vertices that are repeated, in line with their neighbours, or at the tip of a spike of
/// no width. A ring with no area comes back empty.
Ring withoutNeedlessVertices(std::span<const Vec2> ring, double rounding);

/// Whether it has an area, no holes and no dent. Needless vertices make no difference.
bool isConvex(const Polygon& polygon);

/// Whether it is an upright rectangle with an area, in any kind's form.
bool isUprightBox(const ShapeView& shape);

/// The shape as a polygon, or the polygon inside it if it is round. None if it has no area.
std::optional<Polygon> polygonOf(const Geometry& geometry);

/// A point well inside a polygon that has an area.
Vec2 innerPointOf(const Polygon& polygon);

/// The form that every result has: no needless vertex, and nothing without area. Outer rings run
/// anticlockwise and holes clockwise, each from its top left vertex, and the polygons are in the
/// order of those.
std::vector<Polygon> tidied(std::vector<Polygon> polygons);

} // namespace colisa
