#pragma once

#include "geometry/bounds.hpp"
#include "geometry/rotation.hpp"

namespace colisa {

/// A transform that takes (1, 0) to x, (0, 1) to y, and the origin to `shift`.
struct Affine {
    Vec2 x{1, 0}, y{0, 1}, shift{0, 0};
    bool operator==(const Affine&) const = default;

    static Affine translation(Vec2 by) { return {{1, 0}, {0, 1}, by}; }
    static Affine scaling(Vec2 by) { return {{by.x, 0}, {0, by.y}}; }
    /// Swaps x and y.
    static Affine transposition() { return {{0, 1}, {1, 0}}; }

    /// Turns x towards y.
    static Affine rotation(double degrees) {
        const Vec2 axis = degrees == 0 ? Vec2{1, 0} : unitAxis(degrees); // most are not turned
        return {axis, perpendicular(axis)};
    }

    Vec2 along(Vec2 step) const { return x * step.x + y * step.y; }
    Vec2 operator()(Vec2 point) const { return along(point) + shift; }

    /// The transform that applies `first`, and then this one.
    Affine operator*(const Affine& first) const {
        return {along(first.x), along(first.y), (*this)(first.shift)};
    }

    /// Its numbers are not finite if this transform flattens the plane.
    Affine inverse() const {
        const double area = cross(x, y);
        Affine back{Vec2{y.y, -x.y} / area, Vec2{-y.x, x.x} / area};
        back.shift = -back.along(shift);
        return back;
    }

    /// The bounds of where a box goes.
    Aabb around(const Aabb& box) const {
        return merged(spanning((*this)(box.min), (*this)(box.max)),
                      spanning((*this)({box.min.x, box.max.y}), (*this)({box.max.x, box.min.y})));
    }
};

} // namespace colisa
