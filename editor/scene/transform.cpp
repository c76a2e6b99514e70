#include "scene/transform.hpp"

#include "common/overloaded.hpp"
#include "geometry/rotation.hpp"

namespace colisa {
namespace {

/// Applies `move` to each of the shape's positions, and leaves its sizes and angle alone.
template <class Move>
void movePositions(Geometry& geometry, Move&& move) {
    std::visit(Overloaded{[&](Aabb& box) {
                              box = {move(box.min), move(box.max)};
                          },
                          [&](Circle& circle) { circle.center = move(circle.center); },
                          [&](AngledBox& box) { box.center = move(box.center); },
                          [&](Capsule& capsule) {
                              capsule = {move(capsule.a), move(capsule.b), capsule.radius};
                          },
                          [](auto& /*outline*/) {}},
               geometry);
    for (std::size_t ring = 0; std::vector<Vec2>* points = pointsOf(geometry, ring); ++ring) {
        std::ranges::transform(*points, points->begin(), move);
    }
}

} // namespace

Vec2 pivotOf(const Geometry& geometry) {
    return std::visit(
        Overloaded{[](const Aabb& box) { return centerOf(box); },
                   [](const Circle& circle) { return circle.center; },
                   [](const AngledBox& box) { return box.center; },
                   [](const Capsule& capsule) { return (capsule.a + capsule.b) * 0.5; },
                   [](const auto& outline) {
                       Vec2 sum{0, 0};
                       for (const Vec2 point : outline.points) {
                           sum = sum + point;
                       }
                       return sum / static_cast<double>(outline.points.size());
                   }},
        geometry);
}

double reachOf(const Geometry& geometry) {
    return std::visit(Overloaded{[](const Aabb& box) { return length(sizeOf(box)) / 2; },
                                 [](const Circle& circle) { return circle.radius; },
                                 [](const AngledBox& box) { return length(box.half); },
                                 [](const Capsule& capsule) {
                                     return length(capsule.b - capsule.a) / 2 + capsule.radius;
                                 },
                                 [&](const auto& outline) {
                                     const Vec2 pivot = pivotOf(geometry);
                                     double reach = 0;
                                     for (const Vec2 point : outline.points) {
                                         reach = std::max(reach, length(point - pivot));
                                     }
                                     return reach;
                                 }},
                      geometry);
}

Geometry translated(Geometry geometry, Vec2 by) {
    if (by != Vec2{0, 0}) {
        movePositions(geometry, [&](Vec2 point) { return point + by; });
    }
    return geometry;
}

Vec2 carriedPoint(Vec2 point, Vec2 from, Vec2 to) {
    const auto carry = [](double value, double start, double end) {
        return start == end ? value : end + (value - start);
    };
    return {carry(point.x, from.x, to.x), carry(point.y, from.y, to.y)};
}

Geometry carried(Geometry geometry, Vec2 from, Vec2 to) {
    movePositions(geometry, [&](Vec2 point) { return carriedPoint(point, from, to); });
    return geometry;
}

bool isStretchable(const Geometry& geometry) {
    return (kindOf(geometry) & (COLISA_AABB | COLISA_POLYGON | COLISA_POLYLINE)) != 0;
}

Geometry scaled(Geometry geometry, Vec2 about, Vec2 factors) {
    const auto scale = [](double value, double origin, double factor) {
        return factor == 1 ? value : origin + (value - origin) * factor;
    };
    movePositions(geometry, [&](Vec2 point) {
        return Vec2{scale(point.x, about.x, factors.x), scale(point.y, about.y, factors.y)};
    });
    std::visit(
        [&](auto& shape) {
            if constexpr (requires { shape.radius; }) {
                shape.radius *= factors.x;
            } else if constexpr (requires { shape.half; }) {
                shape.half = shape.half * factors.x;
            }
        },
        geometry);
    return geometry;
}

Geometry mirrored(Geometry geometry, Vec2 about, bool leftToRight) {
    movePositions(geometry, [&](Vec2 point) {
        return leftToRight ? Vec2{2 * about.x - point.x, point.y}
                           : Vec2{point.x, 2 * about.y - point.y};
    });
    if (auto* box = std::get_if<Aabb>(&geometry)) {
        *box = spanning(box->min, box->max);
    }
    if (auto* box = std::get_if<AngledBox>(&geometry)) {
        box->angle = 0 - box->angle;
    }
    return geometry;
}

Geometry turned(Geometry geometry, Vec2 about, double degrees) {
    if (degrees == 0) {
        return geometry;
    }
    if (const auto* box = std::get_if<Aabb>(&geometry)) {
        geometry = AngledBox{centerOf(*box), sizeOf(*box) * 0.5, 0};
    }
    if (auto* box = std::get_if<AngledBox>(&geometry)) {
        box->angle += degrees;
    }
    const Vec2 axis = unitAxis(degrees);
    movePositions(geometry, [&](Vec2 point) { return about + rotated(point - about, axis); });
    return geometry;
}

} // namespace colisa
