#include "formats/godot/collision_shapes.hpp"

#include "formats/level/screen_shapes.hpp"

namespace colisa::godot {
namespace {

/// Godot's single precision leaves scales such as (0.999999, 1), which stretch nothing.
Affine withoutSlightStretch(Affine frame) {
    const Vec2 square = perpendicular(frame.x) * (cross(frame.x, frame.y) < 0 ? -1 : 1);
    frame.y = length(frame.y - square) <= 1e-5 * length(square) ? square : frame.y;
    return frame;
}

/// Setting the radius or the height makes the other give way, so the later one in the file wins.
Vec2 sizeOfCapsule(const Properties& capsule) {
    const double width = 2 * capsule.number("radius", 10);
    const double height = capsule.number("height", 30);
    const Value* radiusSet = capsule.find("radius");
    const Value* heightSet = capsule.find("height");
    const bool heightWins = heightSet && (!radiusSet || radiusSet->offset < heightSet->offset);
    return heightWins ? Vec2{std::min(width, height), height}
                      : Vec2{width, std::max(width, height)};
}

/// Each segment that starts where the last one ended continues its polyline.
std::vector<Geometry> joinedSegments(const std::vector<Vec2>& ends) {
    std::vector<Geometry> lines;
    for (std::size_t index = 0; index + 1 < ends.size(); index += 2) {
        if (index == 0 || ends[index] != ends[index - 1]) {
            lines.emplace_back(Polyline{{ends[index]}});
        }
        pointsOf(lines.back())->push_back(ends[index + 1]);
    }
    return lines;
}

std::vector<Geometry> geometriesOfPolygon(const Placed& shape) {
    std::vector<Vec2> points = shape.node.properties.points("polygon");
    const bool isFilled = !shape.node.properties.flag("build_mode");
    if (points.size() < (isFilled ? 3U : 2U)) {
        return {};
    }
    if (isFilled) {
        return {filledOutline(points, shape.frame)};
    }
    points.push_back(points.front());
    return {Polyline{toScene(points, shape.frame)}};
}

} // namespace

Geometry filledOutline(const std::vector<Vec2>& points, const Affine& frame) {
    std::vector<Vec2> placed = toScene(points, frame);
    const auto isLevel = [&](std::size_t edge) {
        return placed[edge].y == placed[(edge + 1) % 4].y;
    };
    const auto isPlumb = [&](std::size_t edge) {
        return placed[edge].x == placed[(edge + 1) % 4].x;
    };
    if (placed.size() == 4 && ((isLevel(0) && isPlumb(1) && isLevel(2) && isPlumb(3)) ||
                               (isPlumb(0) && isLevel(1) && isPlumb(2) && isLevel(3)))) {
        return spanning(placed[0], placed[2]);
    }
    return Polygon{std::move(placed)};
}

std::vector<Geometry> geometriesOf(const Placed& shape, Project& project,
                                   const std::function<void(const Message&)>& note) {
    if (shape.node.type == "CollisionPolygon2D") {
        return geometriesOfPolygon(shape);
    }
    const Value* reference = shape.node.properties.find("shape");
    if (!reference) {
        return {};
    }
    const auto [type, given] = project.resource(*reference);
    const auto centred = [&](Vec2 size) {
        return withoutSlightStretch(shape.frame) * Affine::translation(size * -0.5);
    };
    if (type == "RectangleShape2D") {
        const Vec2 size = given.vector("size", given.vector("extents", {10, 10}) * 2);
        return {rectangleIn(size, shape.frame * Affine::translation(size * -0.5))};
    }
    if (type == "CircleShape2D" || type == "CapsuleShape2D") {
        const bool isCircle = type == "CircleShape2D";
        const Vec2 size = isCircle ? Vec2{2, 2} * given.number("radius", 10) : sizeOfCapsule(given);
        Geometry round = isCircle ? ellipseIn(size, centred(size)) : capsuleIn(size, centred(size));
        if (kindOf(round) == COLISA_POLYGON) {
            note(stretchedShapeNote());
        }
        return {std::move(round)};
    }
    if (type == "SegmentShape2D" || type == "SeparationRayShape2D") {
        const Vec2 end = type == "SegmentShape2D" ? given.vector("b", {0, 10})
                                                  : Vec2{0, given.number("length", 20)};
        return {Capsule{flipY(shape.frame(given.vector("a"))), flipY(shape.frame(end)), 0}};
    }
    if (type == "ConvexPolygonShape2D") {
        const std::vector<Vec2> points = given.points("points");
        return points.empty() ? std::vector<Geometry>()
                              : std::vector{filledOutline(points, shape.frame)};
    }
    if (type == "ConcavePolygonShape2D") {
        return joinedSegments(toScene(given.points("segments"), shape.frame));
    }
    note(type == "WorldBoundaryShape2D"
             ? Message::tr("a world boundary was skipped, since it has no end")
             : Message::tr("a shape of the unknown type %1 was skipped").arg(inQuotes(type)));
    return {};
}

} // namespace colisa::godot
