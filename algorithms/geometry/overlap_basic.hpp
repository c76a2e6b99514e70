// Overlap among the four basic kinds: aabb, circle, obb and capsule. Shapes are closed sets, so
// every comparison lets touching through. The test for two aabbs is in <colisa/bounds.hpp>.
#pragma once

#include "geometry/bounds.hpp"
#include "geometry/rotation.hpp"
#include "geometry/segment.hpp"

namespace colisa {

/// The centres are no farther apart than the sum of the radii.
inline bool overlap(const Circle& a, const Circle& b) {
    return within(b.center - a.center, a.radius + b.radius);
}

/// The separating axis test. Two convex polygons are apart only if their projections on the normal
/// of some side are apart, and two boxes have just four such normals.
inline bool overlap(const Obb& a, const Obb& b) {
    const Vec2 between = b.center - a.center;
    const auto meetAlong = [&](Vec2 axis, double half, const Obb& other) {
        return std::abs(dot(between, axis)) <= half + reachAlong(other, axis);
    };
    return meetAlong(a.axis, a.half.x, b) && meetAlong(perpendicular(a.axis), a.half.y, b) &&
           meetAlong(b.axis, b.half.x, a) && meetAlong(perpendicular(b.axis), b.half.y, a);
}

/// The segments are no farther apart than the sum of the radii.
inline bool overlap(const Capsule& a, const Capsule& b) {
    return segmentsWithin({a.a, a.b}, {b.a, b.b}, a.radius + b.radius);
}

/// Clamping the centre to the box gives the box's closest point, which must be in the circle.
inline bool overlap(const Aabb& box, const Circle& circle) {
    const Vec2 closest = highest(box.min, lowest(circle.center, box.max));
    return within(circle.center - closest, circle.radius);
}

inline bool overlap(const Aabb& a, const Obb& b) {
    // Work relative to the obb's centre, so that being far from the origin adds no rounding error.
    const Aabb near{a.min - b.center, a.max - b.center};
    return overlap(Obb{centerOf(near), sizeOf(near) * 0.5, {1, 0}}, Obb{{0, 0}, b.half, b.axis});
}

/// A segment that misses the box is closest to it at one of its ends or at a corner. It enters the
/// box if their bounds meet and the four corners are not all on one side of its line.
inline bool overlap(const Aabb& box, const Capsule& capsule) {
    if (overlap(box, Circle{capsule.a, capsule.radius}) ||
        overlap(box, Circle{capsule.b, capsule.radius})) {
        return true;
    }
    int sides = 0;
    for (const Vec2 corner : corners(box)) {
        if (within(offsetFrom({capsule.a, capsule.b}, corner), capsule.radius)) {
            return true;
        }
        sides += orientation(capsule.a, capsule.b, corner);
    }
    return std::abs(sides) < 4 && overlap(box, spanning(capsule.a, capsule.b));
}

/// In its own frame an obb is an aabb.
inline bool overlap(const Circle& circle, const Obb& box) {
    return overlap(Aabb{-box.half, box.half},
                   Circle{unrotated(circle.center - box.center, box.axis), circle.radius});
}

inline bool overlap(const Circle& circle, const Capsule& capsule) {
    const Segment core{capsule.a, capsule.b};
    const double reach = circle.radius + capsule.radius;
    return reach > 0 ? within(offsetFrom(core, circle.center), reach)
                     : segmentsMeet(core, {circle.center, circle.center});
}

inline bool overlap(const Obb& box, const Capsule& capsule) {
    return overlap(Aabb{-box.half, box.half},
                   Capsule{unrotated(capsule.a - box.center, box.axis),
                           unrotated(capsule.b - box.center, box.axis), capsule.radius});
}

} // namespace colisa
