#include "scene/validation.hpp"

#include "common/overloaded.hpp"
#include "geometry/self_crossing.hpp"

namespace colisa {
namespace {

using Problem = std::optional<Message>;

Problem rangeProblem(const char* key, double value) {
    if (std::abs(value) <= largestNumber) {
        return std::nullopt;
    }
    return std::isfinite(value)
               ? Message::tr("\"%1\" has the number %2, which is beyond 1e30").arg(key, value)
               : Message::tr("\"%1\" has a number that is not finite").arg(key);
}

Problem rangeProblem(const char* key, Vec2 point) {
    return rangeProblem(key, std::abs(point.x) <= largestNumber ? point.y : point.x);
}

Problem rangeProblem(const char* key, const std::vector<Vec2>& points) {
    if (points.empty()) {
        return Message::tr("the list of points is empty");
    }
    for (const Vec2 point : points) {
        if (Problem problem = rangeProblem(key, point)) {
            return problem;
        }
    }
    return std::nullopt;
}

Problem sizeProblem(const char* key, double size) {
    return size < 0 ? Problem(Message::tr("\"%1\" is negative (%2)").arg(key, size)) : std::nullopt;
}

Problem inversionProblem(const char* axis, double min, double max) {
    if (min <= max) {
        return std::nullopt;
    }
    return Message::tr("the box is inverted: \"min\" %1 (%2) is greater than \"max\" %1 (%3)")
        .arg(axis, min, max);
}

Problem crossingProblem(const Polygon& polygon) {
    const auto near = [](const Message& pattern, Vec2 place) {
        return pattern.arg(roundedTo(12, place.x), roundedTo(12, place.y));
    };
    if (const std::optional<Vec2> place = findSelfCrossing(polygon.points)) {
        return near(Message::tr("the polygon crosses itself near (%1, %2)"), *place);
    }
    for (const std::vector<Vec2>& hole : polygon.holes) {
        if (const std::optional<Vec2> place = findSelfCrossing(hole)) {
            return near(Message::tr("a hole crosses itself near (%1, %2)"), *place);
        }
    }
    const std::optional<Vec2> place =
        polygon.holes.empty() ? std::nullopt : findStrayHole({polygon.points, polygon.holes});
    if (place) {
        return near(
            Message::tr("a hole leaves the polygon, or overlaps another hole, near (%1, %2)"),
            *place);
    }
    return std::nullopt;
}

} // namespace

Problem problemWith(const Geometry& geometry) {
    Problem problem;
    forEachField(geometry, [&](const char* key, const auto& field) {
        if (!problem) {
            problem = rangeProblem(key, field);
        }
    });
    if (problem) {
        return problem;
    }
    return std::visit(
        Overloaded{[](const Aabb& box) {
                       return box.min.x > box.max.x ? inversionProblem("x", box.min.x, box.max.x)
                                                    : inversionProblem("y", box.min.y, box.max.y);
                   },
                   [](const Circle& circle) { return sizeProblem("radius", circle.radius); },
                   [](const AngledBox& box) {
                       return sizeProblem("half", std::min(box.half.x, box.half.y));
                   },
                   [](const Capsule& capsule) { return sizeProblem("radius", capsule.radius); },
                   [](const Polygon& polygon) { return crossingProblem(polygon); },
                   [](const Polyline&) { return Problem(); }},
        geometry);
}

Problem problemWith(const Shape& shape) {
    if (Problem problem = rangeProblem("velocity", shape.velocity)) {
        return problem;
    }
    if (Problem problem = rangeProblem("spin", shape.spin)) {
        return problem;
    }
    if (shape.spin != 0 && std::holds_alternative<Aabb>(shape.geometry)) {
        return Message::tr("an aabb cannot spin; make it an obb");
    }
    return problemWith(shape.geometry);
}

Problem problemWithProbe(const Probe& probe) {
    Problem problem;
    forEachProbeFieldOf<Vec2>(probe, [&](const char* key, Vec2 point) {
        problem = problem ? problem : rangeProblem(key, point);
    });
    if (const auto* pair = std::get_if<PairProbe>(&probe); pair && pair->a == pair->b) {
        return Message::tr("the two shapes must be different ones");
    }
    const auto* region = std::get_if<RegionProbe>(&probe);
    return region && !problem ? problemWith(Geometry(region->box)) : problem;
}

} // namespace colisa
