#include "geometry/self_crossing.hpp"

#include "geometry/outline.hpp"

#include <map>

namespace colisa {
namespace {

/// For each edge that the ring touches elsewhere, the fractions along it at which it is touched.
using Touches = std::map<std::size_t, std::vector<double>>;

Vec2 directionOf(const Segment& edge) {
    return (edge.b - edge.a) / length(edge.b - edge.a);
}

bool isOnEdge(const Outline& ring, Vec2 point, double tolerance) {
    return ring.anyEdge(grown({point, point}, tolerance), [&](std::size_t index) {
        return within(offsetFrom(ring.edge(index), point), tolerance);
    });
}

/// Where `other` passes from one side of `edge`'s line to the other, if it clears both sides.
std::optional<Vec2> clearPassage(const Segment& edge, const Segment& other, double tolerance) {
    const Vec2 direction = directionOf(edge);
    const double from = cross(direction, other.a - edge.a);
    const double to = cross(direction, other.b - edge.a);
    if (std::min(from, to) < -tolerance && std::max(from, to) > tolerance) {
        return other.a + (other.b - other.a) * (from / (from - to));
    }
    return std::nullopt;
}

/// Looks for two edges that cross away from their ends, and records any touches in `touches`.
std::optional<Vec2> findEdgeCrossing(const Outline& ring, double tolerance, Touches& touches) {
    std::optional<Vec2> crossing;
    const std::size_t count = ring.edgeCount();
    for (std::size_t index = 0; index < count && !crossing; ++index) {
        const Segment edge = ring.edge(index);
        ring.anyEdge(grown(spanning(edge.a, edge.b), tolerance), [&](std::size_t otherIndex) {
            const Segment other = ring.edge(otherIndex);
            const std::size_t previous = ring.edgeBefore(otherIndex);
            const bool ownVertex = otherIndex == index || previous == index;
            if (!ownVertex && within(offsetFrom(edge, other.a), tolerance)) {
                touches[index].push_back(closestFraction(edge, other.a));
                touches.try_emplace(otherIndex);
                touches.try_emplace(previous);
            }
            if (otherIndex > index && clearPassage(other, edge, tolerance)) {
                crossing = clearPassage(edge, other, tolerance);
            }
            return crossing.has_value();
        });
    }
    return crossing;
}

/// A ring can also cross itself where it touches, as a bow-tie with a vertex at its waist does.
/// Then it winds round some region twice, or round two regions in opposite senses. Every region
/// borders a touched edge, so it is enough to look on both sides of each piece of those. `sense` is
/// the winding number that the inside must have, or 0 if either will do.
std::optional<Vec2> findWrongWinding(const Outline& ring, double tolerance, Touches& touches,
                                     int sense) {
    const auto isWrong = [&](Vec2 probe) {
        const int winding = isOnEdge(ring, probe, tolerance) ? 0 : ring.winding(probe);
        if (sense == 0) {
            sense = winding;
        }
        return std::abs(winding) > 1 || winding * sense < 0;
    };
    for (auto& [index, cuts] : touches) {
        const Segment edge = ring.edge(index);
        const Vec2 aside = perpendicular(directionOf(edge)) * (4 * tolerance);
        cuts.insert(cuts.end(), {0.0, 1.0});
        std::sort(cuts.begin(), cuts.end());
        cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
        for (std::size_t piece = 1; piece < cuts.size(); ++piece) {
            const Vec2 middle = edge.a + (edge.b - edge.a) * ((cuts[piece - 1] + cuts[piece]) / 2);
            if (isWrong(middle + aside) || isWrong(middle - aside)) {
                return middle;
            }
        }
    }
    return std::nullopt;
}

std::optional<Vec2> firstOutside(const Outline& outer, std::span<const Vec2> points,
                                 double tolerance) {
    // With no edge near them they are all on one side, so one of them tells for all.
    if (!points.empty() &&
        !outer.anyEdge(grown(bounds(points), tolerance), [](std::size_t) { return true; })) {
        points = points.first(1);
    }
    const auto stray = std::ranges::find_if(points, [&](Vec2 point) {
        return !isOnEdge(outer, point, tolerance) && !outer.encloses(point);
    });
    return stray == points.end() ? std::nullopt : std::optional(*stray);
}

} // namespace

std::optional<Vec2> findSelfCrossing(std::span<const Vec2> ring) {
    const std::vector<Vec2> points = withoutRepeats(ring);
    if (points.size() < 4) {
        return std::nullopt;
    }
    const Outline outline(PolygonView{points});
    const double tolerance = slack({0, 0}, magnitude(bounds(points)));
    Touches touches;
    const std::optional<Vec2> crossing = findEdgeCrossing(outline, tolerance, touches);
    return crossing ? crossing : findWrongWinding(outline, tolerance, touches, 0);
}

std::optional<Vec2> findStrayHole(const PolygonView& polygon) {
    const std::vector<Vec2> points = withoutRepeats(polygon.points);
    const Outline outer(PolygonView{points});
    const double tolerance = slack({0, 0}, magnitude(outer.bounds()));
    std::vector<std::vector<Vec2>> holes;
    Touches touches;
    std::size_t firstEdge = points.size();
    for (std::size_t hole = 0; hole < polygon.holes.size(); ++hole) {
        if (const std::optional<Vec2> stray = firstOutside(outer, polygon.holes[hole], tolerance)) {
            return stray;
        }
        if (std::vector<Vec2> ring = withoutRepeats(polygon.holes[hole]); ring.size() > 1) {
            touches.try_emplace(firstEdge); // a hole that touches nothing may lie in another
            firstEdge += holes.emplace_back(std::move(ring)).size();
        }
    }
    if (points.size() == 1) {
        return std::nullopt;
    }
    const Outline whole(PolygonView{points, holes});
    const std::optional<Vec2> crossing = findEdgeCrossing(whole, tolerance, touches);
    return crossing ? crossing : findWrongWinding(whole, tolerance, touches, whole.sense());
}

} // namespace colisa
