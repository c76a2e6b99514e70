#include "geometry/contact.hpp"

#include "geometry/closest.hpp"

namespace colisa {
namespace {

/// The shortest move that takes the convex `other` out through one of `hull`'s edges.
Move leastThroughEdges(const std::vector<Vec2>& hull, const std::vector<Vec2>& other) {
    Move best{{1, 0}, HUGE_VAL};
    std::size_t deepest = 0;
    for (std::size_t index = 0; index < hull.size() && hull.size() > 1; ++index) {
        const Vec2 outward =
            -normalised(perpendicular(hull[(index + 1) % hull.size()] - hull[index]));
        const auto depthOf = [&](std::size_t vertex) {
            return dot(outward, hull[index] - other[vertex % other.size()]);
        };
        // Rotating calipers: the deepest vertex only moves forward, so long hulls can stop early.
        const std::size_t end = deepest + other.size();
        for (std::size_t vertex = deepest + 1; vertex < end; ++vertex) {
            if (depthOf(vertex) >= depthOf(deepest)) {
                deepest = vertex;
            } else if (index > 0 && hull.size() > longOutline && vertex > deepest + 2) {
                break;
            }
        }
        if (depthOf(deepest) < best.distance) {
            best = {outward, depthOf(deepest)};
        }
    }
    return best;
}

/// The minimum translation vector of two convex cores that overlap. It leads from the origin to the
/// nearest edge of their Minkowski difference, and each such edge is parallel to one of a hull's.
Move minimumTranslation(const std::vector<Vec2>& a, const std::vector<Vec2>& b) {
    const Move throughA = leastThroughEdges(a, b);
    const Move throughB = leastThroughEdges(b, a);
    if (throughB.distance < throughA.distance) {
        return {-throughB.direction, throughB.distance};
    }
    return {throughA.direction, a.size() > 1 ? throughA.distance : 0};
}

/// The mean of the corners of two convex cores' overlap. `known` is any point in both shapes.
Vec2 middleOfOverlap(const Outline& a, const Outline& b, Vec2 known) {
    Vec2 sum{0, 0};
    double count = 0;
    const auto add = [&](Vec2 point) {
        sum = sum + (point - known);
        ++count;
    };
    forEachEdgePair(a, b, 0, [&](const Segment& edgeOfA, const Segment& edgeOfB) {
        if (segmentsMeet(edgeOfA, edgeOfB)) {
            add(closestPoints(edgeOfA, edgeOfB).onA);
        }
    });
    for (const auto& [outer, inner] : {std::pair(&a, &b), std::pair(&b, &a)}) {
        for (const Vec2 vertex : inner->points()) {
            if (outer->encloses(vertex)) {
                add(vertex);
            }
        }
    }
    return count == 0 ? known : known + sum / count;
}

} // namespace

std::optional<colisa_contact> contactBetween(const ShapeView& a, const ShapeView& b) {
    const Outline first(a);
    const Outline second(b);
    const double reach = first.radius() + second.radius();
    const double margin = slack({0, 0}, magnitude(merged(bounds(a), bounds(b))));
    const std::optional<Closest> closest = closestEdges(first, second, reach + 16 * margin);
    const bool holdsB = first.encloses(second.points().front());
    const bool nested = holdsB || second.encloses(first.points().front());
    if (!nested && (!closest || closest->distance > reach + 16 * margin)) {
        return std::nullopt;
    }

    Vec2 point = (holdsB ? second : first).points().front();
    if (closest && (!nested || closest->distance == 0)) {
        // Between the closest points, take the middle of the part that both radii cover.
        const double along = (std::max(0.0, closest->distance - second.radius()) +
                              std::min(closest->distance, first.radius())) /
                             2;
        point = closest->onA + closest->normal * along;
    }

    const std::vector<Vec2>* hullOfA = first.convexCore();
    const std::vector<Vec2>* hullOfB = second.convexCore();
    Move move{};
    if (!hullOfA || !hullOfB) {
        move = shortestExit(first, second, margin);
    } else if (!nested && closest->distance > 0) {
        move = {closest->normal, reach - closest->distance};
    } else {
        move = minimumTranslation(*hullOfA, *hullOfB);
        move.distance += reach;
        point = middleOfOverlap(first, second, point);
    }
    const Vec2 noNegativeZeros{0, 0};
    return colisa_contact{point + noNegativeZeros, move.direction + noNegativeZeros,
                          std::max(0.0, move.distance)};
}

} // namespace colisa
