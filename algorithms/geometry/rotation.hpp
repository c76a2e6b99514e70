// Angles, and the frames of oriented boxes.
#pragma once

#include <colisa/shapes.hpp>

#include <array>

namespace colisa {

/// The unit vector at `degrees` anticlockwise from +x. Exact at quarter turns.
Vec2 unitAxis(double degrees);

/// The direction of `v`, in degrees from -180 to 180.
double angleOf(Vec2 v);

/// `v` turned by the rotation that takes +x to `axis`.
constexpr Vec2 rotated(Vec2 v, Vec2 axis) {
    return axis * v.x + perpendicular(axis) * v.y;
}

/// The inverse of `rotated`: `v` as seen in a frame whose x axis is `axis`.
constexpr Vec2 unrotated(Vec2 v, Vec2 axis) {
    return {dot(v, axis), cross(axis, v)};
}

/// Anticlockwise, from the lower left.
constexpr std::array<Vec2, 4> corners(const Aabb& box) {
    return {box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}};
}

constexpr std::array<Vec2, 4> corners(const Obb& box) {
    std::array<Vec2, 4> points = corners(Aabb{-box.half, box.half});
    for (Vec2& point : points) {
        point = box.center + rotated(point, box.axis);
    }
    return points;
}

/// Half the length of the box's projection on a unit direction.
inline double reachAlong(const Obb& box, Vec2 direction) {
    return box.half.x * std::abs(dot(box.axis, direction)) +
           box.half.y * std::abs(cross(box.axis, direction));
}

} // namespace colisa
