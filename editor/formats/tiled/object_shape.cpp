#include "formats/tiled/object_shape.hpp"

#include "common/overloaded.hpp"
#include "geometry/hole_cutting.hpp"

namespace colisa::tiled {
namespace {

/// A box that reaches `half` each way from its centre, in a scene's space.
ObjectShape fromBox(ObjectShape::Kind kind, Vec2 center, Vec2 half, double angle) {
    return {kind, flipY(center + rotated({-half.x, half.y}, unitAxis(angle))), half * 2, 0 - angle};
}

/// Points are relative to the first, as in Tiled, or to the origin if subtracting would round them.
ObjectShape fromPoints(ObjectShape::Kind kind, const std::vector<Vec2>& points) {
    ObjectShape shape{.kind = kind, .points = toScene(points, {})};
    const Vec2 first = shape.points.front();
    if (std::ranges::all_of(shape.points,
                            [&](Vec2 point) { return point - first + first == point; })) {
        shape.position = first;
        for (Vec2& point : shape.points) {
            point = point - first;
        }
    }
    return shape;
}

} // namespace

Affine frameOf(const ObjectShape& shape, const Affine& projection) {
    return Affine::translation(projection(shape.position)) * Affine::rotation(shape.rotation) *
           Affine{projection.x, projection.y};
}

Geometry geometryOf(const ObjectShape& shape, const Affine& frame) {
    if (shape.kind == ObjectShape::Polygon) {
        return Polygon{toScene(shape.points, frame)};
    }
    if (shape.kind == ObjectShape::Polyline) {
        return Polyline{toScene(shape.points, frame)};
    }
    if (shape.kind == ObjectShape::Point || shape.size == Vec2{0, 0}) {
        return Circle{flipY(frame.shift), 0};
    }
    if (shape.kind == ObjectShape::Ellipse) {
        return ellipseIn(shape.size, frame);
    }
    return shape.kind == ObjectShape::Capsule ? capsuleIn(shape.size, frame)
                                              : rectangleIn(shape.size, frame);
}

std::size_t mostVerticesOf(const ObjectShape& shape, const Affine& frame) {
    if (shape.kind == ObjectShape::Ellipse || shape.kind == ObjectShape::Capsule) {
        const Vec2 size = shape.kind == ObjectShape::Ellipse ? shape.size : Vec2{1, 1};
        return isRound(frame.x * size.x, frame.y * size.y) ? 0 : sidesOfAnEllipse + 2;
    }
    return shape.kind == ObjectShape::Rectangle ? 4 : shape.points.size() + 1;
}

ObjectShape objectShapeOf(const Geometry& geometry) {
    return std::visit(
        Overloaded{[](const Aabb& box) {
                       return ObjectShape{ObjectShape::Rectangle, flipY({box.min.x, box.max.y}),
                                          sizeOf(box)};
                   },
                   [](const Circle& circle) {
                       return fromBox(circle.radius > 0 ? ObjectShape::Ellipse : ObjectShape::Point,
                                      circle.center, {circle.radius, circle.radius}, 0);
                   },
                   [](const AngledBox& box) {
                       return fromBox(ObjectShape::Rectangle, box.center, box.half, box.angle);
                   },
                   [](const Capsule& capsule) {
                       const Vec2 core = capsule.b - capsule.a;
                       return capsule.radius == 0
                                  ? fromPoints(ObjectShape::Polyline, {capsule.a, capsule.b})
                                  : fromBox(ObjectShape::Capsule, capsule.a + core * 0.5,
                                            {lengthOf(core) / 2 + capsule.radius, capsule.radius},
                                            withoutNoise(angleOf(core)));
                   },
                   [](const Polygon& polygon) {
                       return fromPoints(ObjectShape::Polygon,
                                         polygon.holes.empty()
                                             ? polygon.points
                                             : withHolesCutOpen({polygon.points, polygon.holes}));
                   },
                   [](const Polyline& polyline) {
                       return fromPoints(ObjectShape::Polyline, polyline.points);
                   }},
        geometry);
}

} // namespace colisa::tiled
