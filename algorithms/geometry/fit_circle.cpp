#include "common/overloaded.hpp"
#include "geometry/bounds.hpp"
#include "geometry/fit.hpp"

#include <random>

namespace colisa {
namespace {

Circle paddedCircle(Vec2 center, double radius) {
    return {center, radius + slack(center, radius)};
}

Circle circleOnDiameter(Vec2 a, Vec2 b) {
    return {(a + b) * 0.5, length(b - a) / 2};
}

Circle circumcircle(Vec2 a, Vec2 b, Vec2 c) {
    const Vec2 u = b - a;
    const Vec2 v = c - a;
    const double twiceArea = cross(u, v);
    if (twiceArea == 0) {
        return std::max({circleOnDiameter(a, b), circleOnDiameter(a, c), circleOnDiameter(b, c)},
                        [](const Circle& x, const Circle& y) { return x.radius < y.radius; });
    }
    const Vec2 offset = perpendicular(u * dot(v, v) - v * dot(u, u)) / (2 * twiceArea);
    return {a + offset, length(offset)};
}

/// Welzl's algorithm (1991) as three loops, for points of about unit size. A point outside the
/// smallest circle of the earlier points lies on the next circle, so each inner loop starts again
/// with one more point fixed on it. In random order that is rare, and the expected time is linear.
Vec2 smallestCircleCenter(std::vector<Vec2> points) {
    std::minstd_rand random; // the default seed, so that a shape always gets the same circle
    for (std::size_t i = points.size(); i > 1; --i) {
        std::swap(points[i - 1], points[random() % i]);
    }

    Circle circle{points[0], 0};
    const auto outside = [&](Vec2 point) {
        return length(point - circle.center) > circle.radius + 1e-13;
    };
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (!outside(points[i])) {
            continue;
        }
        circle = {points[i], 0};
        for (std::size_t j = 0; j < i; ++j) {
            if (!outside(points[j])) {
                continue;
            }
            circle = circleOnDiameter(points[i], points[j]);
            for (std::size_t k = 0; k < j; ++k) {
                if (outside(points[k])) {
                    circle = circumcircle(points[i], points[j], points[k]);
                }
            }
        }
    }
    return circle.center;
}

Circle enclosingCircle(std::span<const Vec2> points) {
    const std::vector<Vec2> hull = convexHull(points);
    if (hull.size() == 1) {
        return {hull[0], 0};
    }
    const Aabb box = bounds(hull);
    const double size = magnitude(sizeOf(box));
    std::vector<Vec2> unit = hull;
    for (Vec2& point : unit) {
        point = (point - box.min) / size;
    }
    const Vec2 center = box.min + smallestCircleCenter(std::move(unit)) * size;

    // Measuring the radius afresh makes the circle hold every point, however the centre rounded.
    double radius = 0;
    for (const Vec2 point : hull) {
        radius = std::max(radius, length(point - center));
    }
    return paddedCircle(center, radius);
}

} // namespace

Circle fitCircle(const ShapeView& shape) {
    return std::visit(
        Overloaded{
            [](const Circle& circle) { return circle; },
            [](const Aabb& box) { return paddedCircle(centerOf(box), length(sizeOf(box)) / 2); },
            [](const Obb& box) { return paddedCircle(box.center, length(box.half)); },
            [](const Capsule& capsule) {
                const Circle core = circleOnDiameter(capsule.a, capsule.b);
                return paddedCircle(core.center, core.radius + capsule.radius);
            },
            [](const auto& outline) { return enclosingCircle(outline.points); }},
        shape);
}

} // namespace colisa
