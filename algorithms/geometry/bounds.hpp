// Axis-aligned bounds. They round outward, by at most 4 ulps, and are exact where they can be.
#pragma once

#include "geometry/rounding.hpp"

#include <colisa/shapes.hpp>

namespace colisa {

/// Bounds of nothing: they meet nothing, and merging them changes nothing.
inline constexpr Aabb noBounds{{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};

constexpr bool isEmpty(const Aabb& box) {
    return box.min.x > box.max.x;
}
constexpr Aabb spanning(Vec2 a, Vec2 b) {
    return {lowest(a, b), highest(a, b)};
}
constexpr Aabb merged(const Aabb& a, const Aabb& b) {
    return {lowest(a.min, b.min), highest(a.max, b.max)};
}
constexpr Aabb merged(const Aabb& box, Vec2 point) {
    return merged(box, Aabb{point, point});
}
constexpr Vec2 centerOf(const Aabb& box) {
    return (box.min + box.max) * 0.5;
}
constexpr Vec2 sizeOf(const Aabb& box) {
    return box.max - box.min;
}

constexpr bool contains(const Aabb& outer, const Aabb& inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && inner.max.x <= outer.max.x &&
           inner.max.y <= outer.max.y;
}

/// The largest coordinate, ignoring sign.
inline double magnitude(const Aabb& box) {
    return std::max(magnitude(box.min), magnitude(box.max));
}

inline Aabb grown(const Aabb& box, Vec2 by) {
    return {{addDown(box.min.x, -by.x), addDown(box.min.y, -by.y)},
            {addUp(box.max.x, by.x), addUp(box.max.y, by.y)}};
}

inline Aabb grown(const Aabb& box, double by) {
    return grown(box, Vec2{by, by});
}

inline Aabb bounds(std::span<const Vec2> points) {
    Aabb box = noBounds;
    for (const Vec2 point : points) {
        box = merged(box, point);
    }
    return box;
}

inline Aabb bounds(const Aabb& box) {
    return box;
}
inline Aabb bounds(const Circle& circle) {
    return grown({circle.center, circle.center}, circle.radius);
}

inline Aabb bounds(const Obb& box) {
    const double cosine = std::abs(box.axis.x);
    const double sine = std::abs(box.axis.y);
    const Vec2 reach{cosine * box.half.x + sine * box.half.y,
                     sine * box.half.x + cosine * box.half.y};
    const bool exact = cosine == 0 || sine == 0;
    return grown({box.center, box.center}, exact ? reach : reach * (1 + 2 * epsilon));
}

inline Aabb bounds(const Capsule& capsule) {
    return grown(spanning(capsule.a, capsule.b), capsule.radius);
}
inline Aabb bounds(const PolygonView& polygon) {
    return bounds(polygon.points);
}
inline Aabb bounds(const PolylineView& polyline) {
    return bounds(polyline.points);
}

inline Aabb bounds(const ShapeView& shape) {
    return std::visit([](const auto& kind) { return bounds(kind); }, shape);
}

} // namespace colisa
