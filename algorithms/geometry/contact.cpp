#include "geometry/contact.hpp"

#include "geometry/closest.hpp"
#include "geometry/least_move.hpp"
#include "geometry/overlap.hpp"

namespace colisa {
namespace {

/// The shortest move that takes the convex `other` out through one of `hull`'s edges.
Move leastThroughEdges(const std::vector<Vec2>& hull, const std::vector<Vec2>& other) {
    Move best{{1, 0}, HUGE_VAL};
    std::size_t deepest = 0;
    for (std::size_t index = 0; index < hull.size() && hull.size() > 1; ++index) {
        const Vec2 outward = outwardNormal(hull, index);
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

std::optional<OwnContact> contactBetween(const Outline& a, const Outline& b) {
    const double reach = a.radius() + b.radius();
    const double margin = roundingBetween(a, b);
    const std::optional<Closest> closest = closestEdges(a, b, reach + 16 * margin);
    const bool edgesMeet = closest && closest->distance == 0;
    const std::optional<Vec2> nested = edgesMeet ? std::nullopt : nestedPoint(a, b);
    if (!nested && (!closest || closest->distance > reach + 16 * margin)) {
        return std::nullopt;
    }

    Vec2 point = nested ? *nested : middleOf(*closest, a, b);
    std::optional<Move> move;
    if (!a.convexCore() || !b.convexCore()) {
        move = leastMove(a, b, margin);
    } else if (!nested && !edgesMeet) {
        move = {closest->normal, reach - closest->distance};
    } else {
        move = minimumTranslation(*a.convexCore(), *b.convexCore());
        move->distance += reach;
        point = middleOfOverlap(a, b, point);
    }
    const Move found = move ? *move : moveAlongAnAxis(a, b);
    return OwnContact{{withoutNegativeZeros(point), withoutNegativeZeros(found.direction),
                       std::max(0.0, found.distance)},
                      move.has_value()};
}

Answer<Manifold> manifoldBetween(const Outline& a, const Outline& b) {
    const std::optional<OwnContact> contact = contactBetween(a, b);
    if (!contact) {
        return std::nullopt;
    }
    return {Manifold{contact->point, contact->point, contact->normal, contact->depth},
            contact->isLeast ? COLISA_ANSWERED : COLISA_NOT_LEAST};
}

bool isSunk(const Outline& a, const Outline& b, double depth) {
    if (!overlap(a.bounds(), b.bounds()) || !overlap(a, b)) {
        return false;
    }
    if (a.convexCore() && b.convexCore()) {
        return contactBetween(a, b).value_or(OwnContact{}).depth > depth;
    }
    return !leastMove(a, b, roundingBetween(a, b), depth);
}

} // namespace colisa
