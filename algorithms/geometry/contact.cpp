#include "geometry/contact.hpp"

#include "geometry/closest.hpp"
#include "geometry/fit.hpp"

namespace colisa {
namespace {

/// The core's convex hull if the core is convex, and otherwise nothing.
std::optional<std::vector<Vec2>> convexCore(const Outline& outline) {
    std::vector<Vec2> hull = convexHull(outline.points());
    if (hull.size() < 3) {
        return hull;
    }
    if (!outline.filled()) {
        return std::nullopt;
    }
    // A ring with a dent has a longer perimeter than its hull.
    const auto perimeter = [](std::span<const Vec2> ring) {
        double sum = length(ring.front() - ring.back());
        for (std::size_t index = 1; index < ring.size(); ++index) {
            sum += length(ring[index] - ring[index - 1]);
        }
        return sum;
    };
    bool turnsLeft = false;
    bool turnsRight = false;
    const auto points = outline.points();
    for (std::size_t index = 0; index < points.size(); ++index) {
        const int turn = orientation(points[index], points[(index + 1) % points.size()],
                                     points[(index + 2) % points.size()]);
        turnsLeft = turnsLeft || turn > 0;
        turnsRight = turnsRight || turn < 0;
    }
    // Turning one way only is not enough where points repeat or edges double back.
    const double rounding = 1 + 8 * epsilon * static_cast<double>(points.size());
    const bool convex =
        !(turnsLeft && turnsRight) && perimeter(points) <= perimeter(hull) * rounding;
    return convex ? std::optional(std::move(hull)) : std::nullopt;
}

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

    const auto hullOfA = convexCore(first);
    const auto hullOfB = convexCore(second);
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
