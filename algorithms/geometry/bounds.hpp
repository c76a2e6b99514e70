// Measures of axis-aligned bounds and of rounding error. <colisa/bounds.hpp> makes the bounds.
#pragma once

#include <colisa/bounds.hpp>

namespace colisa {

constexpr bool isEmpty(const Aabb& box) {
    return box.min.x > box.max.x;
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
inline double magnitude(Vec2 v) {
    return std::max(std::abs(v.x), std::abs(v.y));
}
inline double magnitude(const Aabb& box) {
    return std::max(magnitude(box.min), magnitude(box.max));
}

/// An upper bound on the rounding error of a few operations on a shape of that size at that place.
inline double slack(Vec2 place, double size) {
    return 8 * epsilon * std::max(magnitude(place) + size, std::numeric_limits<double>::min());
}

/// Turns -0 into 0, so that an answer never prints as "-0". Adding zero changes no other number.
constexpr Vec2 withoutNegativeZeros(Vec2 v) {
    return v + Vec2{0, 0};
}

} // namespace colisa
