// Axis-aligned bounds, for indexes. They round outward, by at most 4 ulps, and are exact where they
// can be. <colisa/plugin.hpp> leaves this out, so that a plugin may have a `bounds` of its own.
#pragma once

#include <colisa/shapes.hpp>

#include <limits>

namespace colisa {

inline constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// What rounding took from `sum`, the computed a + b. Exact (Knuth's two-sum).
constexpr double sumError(double a, double b, double sum) {
    const double fromB = sum - a;
    return (a - (sum - fromB)) + (b - fromB);
}

/// a + b, never less, and exact whenever the sum is a double.
inline double addUp(double a, double b) {
    const double sum = a + b;
    return sum + (sumError(a, b, sum) > 0 ? std::abs(sum) * epsilon : 0.0);
}

/// a + b, never more, and exact whenever the sum is a double.
inline double addDown(double a, double b) {
    const double sum = a + b;
    return sum - (sumError(a, b, sum) < 0 ? std::abs(sum) * epsilon : 0.0);
}

/// Empty bounds. They overlap nothing, and merging them into other bounds changes nothing.
inline constexpr Aabb noBounds{{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};

constexpr Aabb spanning(Vec2 a, Vec2 b) {
    return {lowest(a, b), highest(a, b)};
}
constexpr Aabb merged(const Aabb& a, const Aabb& b) {
    return {lowest(a.min, b.min), highest(a.max, b.max)};
}
constexpr Aabb merged(const Aabb& box, Vec2 point) {
    return merged(box, Aabb{point, point});
}

/// The intervals overlap on both axes, or touch.
inline bool overlap(const Aabb& a, const Aabb& b) {
    // The two overlaps are found without branches, which a processor could not predict here.
    const Vec2 common = lowest(a.max, b.max) - highest(a.min, b.min);
    return std::min(common.x, common.y) >= 0;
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
