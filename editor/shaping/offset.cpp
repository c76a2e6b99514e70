#include "shaping/offset.hpp"

#include "geometry/outline.hpp"
#include "scene/transform.hpp"
#include "shaping/geos.hpp"
#include "shaping/set_operations.hpp"

namespace colisa {
namespace {

/// The parts that have no width: all of a polyline or a flat shape, or a polygon's spikes.
std::vector<Ring> linesOf(const Geometry& geometry) {
    const Outline outline(viewOf(geometry));
    if (!outline.filled() || outline.bounds().min == outline.bounds().max) {
        return {Ring(outline.points().begin(), outline.points().end())};
    }
    std::vector<Ring> lines;
    for (std::size_t index = 0; index < outline.edgeCount(); ++index) {
        const auto [a, b] = outline.edge(index);
        if (a == b) {
            continue;
        }
        const Vec2 aside = normalised(perpendicular(b - a)) * roundingIn(outline.bounds());
        if (!outline.encloses((a + b) / 2 + aside) && !outline.encloses((a + b) / 2 - aside)) {
            lines.push_back({a, b});
        }
    }
    return lines;
}

/// GEOS's offsets are least reliable where coordinates have few digits to spare, so this works near
/// the origin if the shape is far from it.
std::vector<Geometry> offsetOutline(const Geometry& geometry, double distance, Corners corners) {
    constexpr double longestMitre = 2;
    const Aabb box = boundsOf(geometry);
    const Vec2 origin = magnitude(box) > 1024 * magnitude(sizeOf(box)) ? box.min : Vec2{0, 0};
    const Geometry near = translated(geometry, -origin);
    const Geos geos(grown(boundsOf(near), std::abs(distance)));
    const bool isRound = corners == Corners::Round;
    const auto buffered = [&](const Geos::Owned& given) {
        return geos.make(GEOSBufferWithStyle_r, given.get(), geos.scaled(distance),
                         sidesOfACircle / 4, isRound ? GEOSBUF_CAP_ROUND : GEOSBUF_CAP_SQUARE,
                         isRound ? GEOSBUF_JOIN_ROUND : GEOSBUF_JOIN_MITRE, longestMitre);
    };

    std::vector<Geos::Owned> parts;
    if (const std::optional<Polygon> polygon = polygonOf(near)) {
        for (const Polygon& part : unionOf({*polygon})) {
            parts.push_back(buffered(geos.areaIn(part)));
        }
    }
    for (const Ring& line : distance > 0 ? linesOf(near) : std::vector<Ring>()) {
        parts.push_back(buffered(geos.lineThrough(line)));
    }

    std::vector<Polygon> polygons = geos.polygonsIn(geos.unionOf(std::move(parts)).get());
    for (Polygon& each : polygons) {
        each = std::get<Polygon>(translated(std::move(each), origin));
    }
    polygons = unionOf(std::move(polygons)); // moving them back has rounded them
    return {polygons.begin(), polygons.end()};
}

} // namespace

std::vector<Geometry> offsetOf(const Geometry& geometry, double distance, Corners corners) {
    if (distance == 0) {
        return {geometry};
    }
    const auto unlessGone = [](double leastSize, Geometry result) {
        return leastSize > 0 ? std::vector{std::move(result)} : std::vector<Geometry>();
    };
    const Vec2 both{distance, distance};
    const bool staysABox = corners == Corners::Sharp || distance < 0;
    if (const auto* circle = std::get_if<Circle>(&geometry)) {
        const double radius = circle->radius + distance;
        return unlessGone(radius, Circle{circle->center, radius});
    }
    if (const auto* capsule = std::get_if<Capsule>(&geometry)) {
        const double radius = capsule->radius + distance;
        return unlessGone(radius, Capsule{capsule->a, capsule->b, radius});
    }
    if (const auto* box = std::get_if<Aabb>(&geometry); box && staysABox) {
        const Aabb result{box->min - both, box->max + both};
        return unlessGone(std::min(sizeOf(result).x, sizeOf(result).y), result);
    }
    if (const auto* box = std::get_if<AngledBox>(&geometry); box && staysABox) {
        const Vec2 half = box->half + both;
        return unlessGone(std::min(half.x, half.y), AngledBox{box->center, half, box->angle});
    }
    return offsetOutline(geometry, distance, corners);
}

} // namespace colisa
