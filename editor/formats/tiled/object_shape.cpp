#include "formats/tiled/object_shape.hpp"

#include "common/mapped.hpp"
#include "common/overloaded.hpp"
#include "formats/point_lists.hpp"
#include "geometry/hole_cutting.hpp"
#include "support/numbers.hpp"

namespace colisa::tiled {
namespace {

/// Converts between Tiled's space and a scene's, in either direction. It never gives -0.
Vec2 flipY(Vec2 point) {
    return {point.x + 0.0, 0.0 - point.y};
}

/// Removes the rounding error of sines and cosines, so that 30 degrees is not 29.999999999999996.
double withoutNoise(double value) {
    const double round = roundedTo(13, value);
    return std::abs(round - value) <= 4 * epsilon * std::abs(value) ? round : value;
}

double lengthOf(Vec2 step) {
    return step.x == 0 || step.y == 0 ? magnitude(step) : withoutNoise(std::hypot(step.x, step.y));
}

bool arePerpendicular(Vec2 a, Vec2 b) {
    return std::abs(dot(a, b)) <= 16 * epsilon * lengthOf(a) * lengthOf(b);
}

bool isRound(Vec2 a, Vec2 b) {
    return arePerpendicular(a, b) &&
           std::abs(lengthOf(a) - lengthOf(b)) <= 16 * epsilon * lengthOf(a);
}

std::vector<Vec2> toScene(const std::vector<Vec2>& points, const Affine& frame) {
    return mapped(points, [&](Vec2 point) { return flipY(frame(point)); });
}

Geometry rectangleIn(Vec2 size, const Affine& frame) {
    const Vec2 across = frame.x * size.x;
    const Vec2 down = frame.y * size.y;
    if ((across.y == 0 && down.x == 0) || (across.x == 0 && down.y == 0)) {
        return spanning(flipY(frame.shift), flipY(frame(size)));
    }
    if (!arePerpendicular(across, down)) {
        return Polygon{toScene({{0, 0}, {size.x, 0}, size, {0, size.y}}, frame)};
    }
    const Vec2 axis = across == Vec2{0, 0} ? -perpendicular(down) : across;
    return AngledBox{flipY(frame(size * 0.5)), Vec2{lengthOf(across), lengthOf(down)} * 0.5,
                     withoutNoise(angleOf(flipY(axis)))};
}

Geometry ellipseIn(Vec2 size, const Affine& frame) {
    const Vec2 half = size * 0.5;
    if (isRound(frame.x * half.x, frame.y * half.y)) {
        return Circle{flipY(frame(half)), lengthOf(frame.x * half.x)};
    }
    return Polygon{toScene(inscribedPolygon({{0, 0}, {0, 0}, 1}, sidesOfAnEllipse),
                           frame * Affine::translation(half) * Affine::scaling(half))};
}

Geometry capsuleIn(Vec2 size, const Affine& frame) {
    const Aabb box = spanning({0, 0}, size);
    const double radius = std::min(sizeOf(box).x, sizeOf(box).y) / 2;
    const Capsule own{box.min + Vec2{radius, radius}, box.max - Vec2{radius, radius}, radius};
    if (radius > 0 && !isRound(frame.x, frame.y)) {
        return Polygon{toScene(inscribedPolygon(own, sidesOfAnEllipse), frame)};
    }
    return Capsule{flipY(frame(own.a)), flipY(frame(own.b)), radius * lengthOf(frame.x)};
}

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
