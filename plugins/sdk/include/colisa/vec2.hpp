// Arithmetic on the interface's points and vectors.
#pragma once

#include <colisa/plugin.h>

#include <algorithm>
#include <cmath>

constexpr colisa_vec2 operator+(colisa_vec2 a, colisa_vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr colisa_vec2 operator-(colisa_vec2 a, colisa_vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr colisa_vec2 operator-(colisa_vec2 a) {
    return {-a.x, -a.y};
}
constexpr colisa_vec2 operator*(colisa_vec2 a, double s) {
    return {a.x * s, a.y * s};
}
constexpr colisa_vec2 operator/(colisa_vec2 a, double s) {
    return {a.x / s, a.y / s};
}
constexpr bool operator==(colisa_vec2 a, colisa_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

namespace colisa {

using Vec2 = colisa_vec2;

constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` points to the left of `a`.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// `a` turned a quarter turn anticlockwise.
constexpr Vec2 perpendicular(Vec2 a) {
    return {-a.y, a.x};
}

inline double length(Vec2 a) {
    const double squared = dot(a, a);
    return squared > 1e-280 ? std::sqrt(squared) : std::hypot(a.x, a.y); // tiny squares underflow
}

/// The unit vector along `a`, which must not be zero.
inline Vec2 normalised(Vec2 a) {
    a = a / std::max(std::abs(a.x), std::abs(a.y)); // so that a tiny one still has a precise length
    return a / length(a);
}

constexpr Vec2 lowest(Vec2 a, Vec2 b) {
    return {std::min(a.x, b.x), std::min(a.y, b.y)};
}
constexpr Vec2 highest(Vec2 a, Vec2 b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y)};
}

} // namespace colisa
