#include "common/overloaded.hpp"
#include "geometry/bounds.hpp"
#include "geometry/fit.hpp"
#include "geometry/rotation.hpp"

namespace colisa {
namespace {

Obb uprightBox(const Aabb& box) {
    const Vec2 center = centerOf(box);
    const auto half = [](double low, double middle, double high) {
        return std::max(addUp(high, -middle), addUp(middle, -low));
    };
    return {center,
            {half(box.min.x, center.x, box.max.x), half(box.min.y, center.y, box.max.y)},
            {1, 0}};
}

/// The box that has a side along `direction`, and holds a circle of `radius` at each point.
Obb boxAlong(Vec2 direction, std::span<const Vec2> points, double radius) {
    if (direction.x == 0 || direction.y == 0) {
        return uprightBox(grown(bounds(points), radius));
    }
    const Vec2 axis = normalised(direction);
    Aabb local = noBounds;
    for (const Vec2 point : points) {
        local = merged(local, unrotated(point - points[0], axis));
    }
    const Vec2 center = points[0] + rotated(centerOf(local), axis);
    const Vec2 half = sizeOf(local) * 0.5;
    const double margin = radius + slack(center, half.x + half.y + radius);
    return {center, half + Vec2{margin, margin}, axis};
}

/// The least-area box has a side along an edge of the hull (Freeman and Shapira, 1975). Rotating
/// calipers (Toussaint, 1983) try every edge in linear time: as the edge goes round the hull, the
/// corners that touch the box's other three sides only ever move forward.
Vec2 leastAreaDirection(const std::vector<Vec2>& hull) {
    const std::size_t count = hull.size();
    const auto at = [&](std::size_t index) { return hull[index % count]; };
    const auto advance = [&](std::size_t index, std::size_t limit, Vec2 direction) {
        while (index < limit && dot(at(index + 1) - at(index), direction) >= 0) {
            ++index;
        }
        return index;
    };
    const double size = magnitude(sizeOf(bounds(hull)));

    Vec2 best{1, 0};
    double leastArea = HUGE_VAL;
    std::size_t front = 0;
    std::size_t top = 0;
    std::size_t back = 0;
    for (std::size_t index = 0; index < count; ++index) {
        const Vec2 edge = at(index + 1) - at(index);
        const Vec2 axis = edge / length(edge);
        front = advance(std::max(front, index + 1), index + count, axis);
        top = advance(std::max(top, front), index + count, perpendicular(axis));
        back = advance(std::max(back, top), index + count, -axis);
        const double area =
            (dot(at(front) - at(back), axis) / size) * (cross(axis, at(top) - at(index)) / size);
        if (area < leastArea) {
            leastArea = area;
            best = edge;
        }
    }
    return best;
}

Obb enclosingBox(std::span<const Vec2> points) {
    const std::vector<Vec2> hull = convexHull(points);
    return boxAlong(hull.size() < 3 ? hull.back() - hull.front() : leastAreaDirection(hull), hull,
                    0);
}

} // namespace

Obb fitBox(const ShapeView& shape) {
    return std::visit(
        Overloaded{[](const Obb& box) { return box; },
                   [](const Aabb& box) { return uprightBox(box); },
                   [](const Circle& circle) {
                       return Obb{circle.center, {circle.radius, circle.radius}, {1, 0}};
                   },
                   [](const Capsule& capsule) {
                       return boxAlong(capsule.b - capsule.a, std::array{capsule.a, capsule.b},
                                       capsule.radius);
                   },
                   [](const auto& outline) { return enclosingBox(outline.points); }},
        shape);
}

} // namespace colisa
