#include "common/overloaded.hpp"
#include "geometry/fit.hpp"
#include "geometry/rotation.hpp"
#include "geometry/segment.hpp"

namespace colisa {
namespace {

/// A capsule that holds `points`, along the middle of `box`, which holds them too.
Capsule enclosingCapsule(std::span<const Vec2> points, const Obb& box) {
    const Vec2 axis = box.half.x >= box.half.y ? box.axis : perpendicular(box.axis);
    const double halfWidth = std::min(box.half.x, box.half.y);

    // By Pythagoras, an end's cap covers a point at `across` from the axis while it is within
    // `spare` of it along the axis. So each end is pulled in until some point would be uncovered.
    double from = HUGE_VAL;
    double to = -HUGE_VAL;
    for (const Vec2 point : points) {
        const Vec2 local = unrotated(point - box.center, axis);
        const double across = std::min(std::abs(local.y), halfWidth);
        const double spare = std::sqrt(halfWidth - across) * std::sqrt(halfWidth + across);
        from = std::min(from, local.x + spare);
        to = std::max(to, local.x - spare);
    }
    if (from > to) { // a circle is enough
        from = to = (from + to) / 2;
    }
    const Segment core{box.center + axis * from, box.center + axis * to};

    // Measuring the radius afresh makes the capsule hold every point, however the ends rounded.
    double radius = 0;
    for (const Vec2 point : points) {
        radius = std::max(radius, length(offsetFrom(core, point)));
    }
    return {core.a, core.b, radius + slack(box.center, box.half.x + box.half.y)};
}

} // namespace

Capsule fitCapsule(const ShapeView& shape) {
    return std::visit(
        Overloaded{
            [](const Capsule& capsule) { return capsule; },
            [](const Circle& circle) {
                return Capsule{circle.center, circle.center, circle.radius};
            },
            [](const Aabb& box) { return enclosingCapsule(corners(box), fitBox(box)); },
            [](const Obb& box) { return enclosingCapsule(corners(box), box); },
            [](const auto& outline) { return enclosingCapsule(outline.points, fitBox(outline)); }},
        shape);
}

} // namespace colisa
