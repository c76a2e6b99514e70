#include "reference/measures.hpp"

#include <boost/geometry/algorithms/intersection.hpp>

namespace colisa::reference {
namespace {

/// The point of the edge that is nearest to `point`.
Vec2 footOf(const Point& point, const Edge& edge) {
    const Vec2 from = vectorOf(edge.first);
    const Vec2 along = vectorOf(edge.second) - from;
    const double fraction =
        along == Vec2{0, 0} ? 0 : dot(vectorOf(point) - from, along) / dot(along, along);
    return fraction >= 1 ? vectorOf(edge.second) : from + along * std::max(fraction, 0.0);
}

} // namespace

NearestPoints nearestPoints(const Edge& first, const Edge& second) {
    NearestPoints best{{}, {}, HUGE_VAL};
    for (const Point& end : {first.first, first.second}) {
        if (const double gap = distance(end, second); gap < best.distance) {
            best = {vectorOf(end), footOf(end, second), gap};
        }
    }
    for (const Point& end : {second.first, second.second}) {
        if (const double gap = distance(end, first); gap < best.distance) {
            best = {footOf(end, first), vectorOf(end), gap};
        }
    }
    // As for pairs, edges are tested for crossing only if their ends are clear of each other.
    std::vector<Point> crossing;
    if (best.distance > scaledSlack && bg::intersects(boxOf(first), boxOf(second))) {
        bg::intersection(first, second, crossing);
    }
    return crossing.empty() ? best : NearestPoints{vectorOf(crossing[0]), vectorOf(crossing[0]), 0};
}

bool isOn(const Core& shape, Vec2 point, double band) {
    return std::max(std::abs(point.x), std::abs(point.y)) < farthest &&
           judgeCores(Core({point}, band), shape, COLISA_DOUBLE) != Meeting::Apart;
}

} // namespace colisa::reference
