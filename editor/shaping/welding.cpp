#include "shaping/welding.hpp"

#include "geometry/outline.hpp"
#include "shaping/numbered_bounds.hpp"
#include "support/numbers.hpp"

#include <map>

namespace colisa {
namespace {

template <class Visit>
void forEachVertex(std::span<Polygon> polygons, const Visit& visit) {
    for (Polygon& polygon : polygons) {
        forEachRing(polygon, [&](Ring& ring) { std::ranges::for_each(ring, visit); });
    }
}

void weldAlong(std::span<Polygon> polygons, double Vec2::*axis, double rounding) {
    std::vector<double> values;
    forEachVertex(polygons, [&](Vec2 point) { values.push_back(point.*axis); });
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());

    std::map<double, double> replacements;
    for (auto first = values.begin(); first != values.end();) {
        const auto end = std::upper_bound(first, values.end(), *first + rounding);
        if (end - first > 1) {
            // The one with the fewest digits is most likely what was meant: 0.3, say.
            const double plainest = *std::ranges::min_element(
                first, end, {}, [](double value) { return formatNumber(value).size(); });
            std::for_each(first, end, [&](double value) { replacements[value] = plainest; });
        }
        first = end;
    }
    forEachVertex(polygons, [&](Vec2& point) {
        if (const auto found = replacements.find(point.*axis); found != replacements.end()) {
            point.*axis = found->second;
        }
    });
}

} // namespace

void weldCoordinates(std::span<Polygon> polygons) {
    const double rounding = roundingIn(boundsOfAll(polygons));
    weldAlong(polygons, &Vec2::x, rounding);
    weldAlong(polygons, &Vec2::y, rounding);
}

void weldVerticesToEdges(std::span<Polygon> polygons) {
    const double rounding = roundingIn(boundsOfAll(polygons));
    std::vector<Vec2> vertices;
    forEachVertex(polygons, [&](Vec2 point) { vertices.push_back(point); });
    std::ranges::sort(vertices, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
    const NumberedBounds index(vertices.size(), [&](std::size_t number) {
        return Aabb{vertices[number], vertices[number]};
    });

    const auto weld = [&](Ring& ring) {
        Ring welded;
        for (std::size_t corner = 0; corner < ring.size(); ++corner) {
            const Segment edge{ring[corner], ring[(corner + 1) % ring.size()]};
            welded.push_back(edge.a);
            const std::ptrdiff_t firstAdded = std::ssize(welded);
            index.forEachIn(grown(spanning(edge.a, edge.b), rounding), [&](std::uint32_t number) {
                const Vec2 vertex = vertices[number];
                const double along = closestFraction(edge, vertex);
                if (along > 0 && along < 1 && vertex != edge.b &&
                    within(offsetFrom(edge, vertex), rounding)) {
                    welded.push_back(vertex);
                }
            });
            std::ranges::sort(welded.begin() + firstAdded, welded.end(), {},
                              [&](Vec2 vertex) { return closestFraction(edge, vertex); });
        }
        ring = withoutRepeats(welded);
    };
    for (Polygon& polygon : polygons) {
        forEachRing(polygon, weld);
    }
}

} // namespace colisa
