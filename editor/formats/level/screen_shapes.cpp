#include "formats/level/screen_shapes.hpp"

#include "common/mapped.hpp"
#include "formats/point_lists.hpp"

namespace colisa {
namespace {

bool arePerpendicular(Vec2 a, Vec2 b) {
    return std::abs(dot(a, b)) <= 16 * epsilon * lengthOf(a) * lengthOf(b);
}

} // namespace

double withoutNoise(double value) {
    const double round = roundedTo(13, value);
    return std::abs(round - value) <= 4 * epsilon * std::abs(value) ? round : value;
}

double lengthOf(Vec2 step) {
    return step.x == 0 || step.y == 0 ? magnitude(step) : withoutNoise(std::hypot(step.x, step.y));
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

} // namespace colisa
