#include "lint/side_moving.hpp"

#include "geometry/rotation.hpp"
#include "scene/transform.hpp"
#include "shaping/rings.hpp"

namespace colisa {
namespace {

std::optional<Geometry> stretched(Aabb box, const Segment& side, Vec2 from, Vec2 to) {
    const Aabb moved{carriedPoint(box.min, from, to), carriedPoint(box.max, from, to)};
    for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        const bool isFlat = box.min.*axis == box.max.*axis;
        if (isFlat || std::min(side.a.*axis, side.b.*axis) == box.min.*axis) {
            box.min.*axis = moved.min.*axis;
        }
        if (isFlat || std::max(side.a.*axis, side.b.*axis) == box.max.*axis) {
            box.max.*axis = moved.max.*axis;
        }
        if (!isFlat && box.min.*axis >= box.max.*axis) {
            return std::nullopt;
        }
    }
    return box;
}

std::optional<Geometry> stretched(AngledBox box, const Segment& side, Vec2 from, Vec2 to) {
    const Vec2 move = to - from;
    if (side.a == side.b || std::abs(dot(normalised(side.b - side.a), normalised(move))) > 1e-9) {
        return translated(box, move);
    }
    const Vec2 own = unrotated(move, unitAxis(box.angle));
    double& half = std::abs(own.x) > std::abs(own.y) ? box.half.x : box.half.y;
    half += std::copysign(length(move), dot(move, side.a - box.center)) / 2;
    box.center = box.center + move / 2;
    return half > 0 ? std::optional<Geometry>(box) : std::nullopt;
}

/// Moves the vertices that are on the side, and any that carry straight on from those.
void stretch(Ring& points, bool isRing, const Segment& side, Vec2 from, Vec2 to) {
    const double rounding = roundingIn(bounds(points));
    const auto isInLine = [&](Vec2 point) {
        return side.a == side.b ? point == side.a : bendOf(side.a, side.b, point) <= rounding;
    };
    const std::ptrdiff_t count = std::ssize(points);
    const std::ptrdiff_t start = std::ranges::find(points, side.a) - points.begin();
    Ring moved = points;
    for (const std::ptrdiff_t step : {-1, 1}) {
        for (std::ptrdiff_t at = start; start < count && std::abs(at - start) < count; at += step) {
            const auto index = static_cast<std::size_t>((at + count) % count);
            if ((!isRing && (at < 0 || at >= count)) || !isInLine(points[index])) {
                break;
            }
            moved[index] = carriedPoint(points[index], from, to);
        }
    }
    points = std::move(moved);
}

} // namespace

std::optional<Geometry> withSideMoved(const Geometry& geometry, const Segment& side, Vec2 from,
                                      Vec2 to) {
    if (const auto* box = std::get_if<Aabb>(&geometry)) {
        return stretched(*box, side, from, to);
    }
    if (const auto* box = std::get_if<AngledBox>(&geometry)) {
        return stretched(*box, side, from, to);
    }
    if (!pointsOf(geometry)) {
        return carried(geometry, from, to);
    }
    Geometry result = geometry;
    const bool isPolygon = kindOf(geometry) == COLISA_POLYGON;
    for (std::size_t ring = 0; pointsOf(result, ring); ++ring) {
        stretch(*pointsOf(result, ring), isPolygon, side, from, to);
    }
    const double before = isPolygon ? signedAreaOf(*pointsOf(geometry)) : 0;
    if (before != 0 && before * signedAreaOf(*pointsOf(result)) <= 0) {
        return std::nullopt;
    }
    return result;
}

} // namespace colisa
