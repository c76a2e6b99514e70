#include "geometry/closest.hpp"

namespace colisa {
namespace {

/// The closest points of a segment, as A, and a point, as B.
Closest closestTo(const Segment& segment, Vec2 point) {
    const Vec2 offset = offsetFrom(segment, point);
    const double fraction = closestFraction(segment, point);
    const double distance = length(offset);
    // Between the ends, take the normal from the segment: a tiny offset has no reliable direction.
    Vec2 normal = distance > 0 ? normalised(offset) : Vec2{1, 0};
    if (segment.a != segment.b && (distance == 0 || (fraction > 0 && fraction < 1))) {
        normal = normalised(perpendicular(segment.b - segment.a)) *
                 (orientation(segment.a, segment.b, point) < 0 ? -1 : 1);
    }
    return {point - offset, point, distance, normal};
}

Closest reversed(const Closest& closest) {
    return {closest.onB, closest.onA, closest.distance, -closest.normal};
}

} // namespace

Closest closestPoints(const Segment& a, const Segment& b) {
    // Segments that do not cross are closest at one of their four ends.
    Closest best =
        std::min({closestTo(a, b.a), closestTo(a, b.b), reversed(closestTo(b, a.a)),
                  reversed(closestTo(b, a.b))},
                 [](const Closest& x, const Closest& y) { return x.distance < y.distance; });
    if (best.distance > 0 && segmentsMeet(a, b)) {
        const Vec2 direction = normalised(a.b - a.a);
        const double before = std::abs(cross(direction, b.a - a.a));
        const double after = std::abs(cross(direction, b.b - a.a));
        const Vec2 crossing = b.a + (b.b - b.a) * (before > 0 ? before / (before + after) : 0);
        // For nearly parallel segments the crossing is mostly rounding error, so an end may do.
        const Vec2 point = length(offsetFrom(a, crossing)) < best.distance ? crossing : best.onB;
        best = {point, point, 0, best.normal};
    }
    return best;
}

std::optional<Closest> closestEdges(const Outline& a, const Outline& b, double reach) {
    std::optional<Closest> best;
    forEachEdgePair(a, b, reach, [&](const Segment& edgeOfA, const Segment& edgeOfB) {
        const Closest closest = closestPoints(edgeOfA, edgeOfB);
        if (!best || closest.distance < best->distance) {
            best = closest;
            reach = closest.distance > 0 ? std::min(reach, closest.distance) : -1;
        }
    });
    return best;
}

std::optional<Vec2> nestedPoint(const Outline& a, const Outline& b) {
    if (a.encloses(b.points().front())) {
        return b.points().front();
    }
    return b.encloses(a.points().front()) ? std::optional(a.points().front()) : std::nullopt;
}

} // namespace colisa
