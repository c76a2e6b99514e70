// Where two segments, or the edges of two outlines, come closest.
#pragma once

#include "geometry/outline.hpp"

#include <optional>

namespace colisa {

struct Closest {
    Vec2 onA, onB;
    double distance;
    Vec2 normal; ///< A unit vector from A towards B. It is arbitrary if they cross.
};

Closest closestPoints(const Segment& a, const Segment& b);

/// Calls `visit(edgeOfA, edgeOfB)` for at least the pairs of edges within `reach` of each other.
/// Near pairs tend to come first, and `visit` may lower the reach as it goes.
template <class Visit>
void forEachEdgePair(const Outline& a, const Outline& b, const double& reach, const Visit& visit) {
    const bool byA = a.edgeCount() <= b.edgeCount();
    const Outline& shorter = byA ? a : b;
    const Outline& longer = byA ? b : a;
    for (std::size_t index = 0; index < shorter.edgeCount(); ++index) {
        const Segment edge = shorter.edge(index);
        const auto gapTo = [own = spanning(edge.a, edge.b)](const Aabb& box) {
            const Vec2 gap = highest(highest(own.min - box.max, box.min - own.max), {0, 0});
            return length(gap) * (1 - 8 * epsilon);
        };
        longer.forEachEdgeWithin(gapTo, reach, [&](std::size_t other) {
            const Segment near = longer.edge(other);
            visit(byA ? edge : near, byA ? near : edge);
        });
    }
}

/// The closest points of the cores' edges, ignoring the radii; none if they are far beyond `reach`.
std::optional<Closest> closestEdges(const Outline& a, const Outline& b, double reach);

/// On the line between the closest points, the middle of the stretch that both shapes' radii cover.
inline Vec2 middleOf(const Closest& closest, const Outline& a, const Outline& b) {
    const double along =
        (std::max(0.0, closest.distance - b.radius()) + std::min(closest.distance, a.radius())) / 2;
    return closest.onA + closest.normal * along;
}

/// For cores whose edges do not meet: a point of one that is inside the other, if there is any.
std::optional<Vec2> nestedPoint(const Outline& a, const Outline& b);

} // namespace colisa
