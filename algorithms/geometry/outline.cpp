#include "geometry/outline.hpp"

#include "common/overloaded.hpp"
#include "geometry/fit.hpp"

namespace colisa {
namespace {

bool turnsBothWays(std::span<const Vec2> ring) {
    bool turnsLeft = false;
    bool turnsRight = false;
    for (std::size_t index = 0; index < ring.size() && !(turnsLeft && turnsRight); ++index) {
        const int turn = orientation(ring[index], ring[(index + 1) % ring.size()],
                                     ring[(index + 2) % ring.size()]);
        turnsLeft = turnsLeft || turn > 0;
        turnsRight = turnsRight || turn < 0;
    }
    return turnsLeft && turnsRight;
}

/// Empty unless the points are on one line, or are a filled ring that is convex.
std::vector<Vec2> hullIfConvex(std::span<const Vec2> points, bool filled) {
    if (turnsBothWays(points)) {
        return {};
    }
    // Turning one way only is not enough where points repeat or edges double back. But a ring with
    // a dent has a longer perimeter than its hull.
    std::vector<Vec2> hull = convexHull(points);
    const double rounding = 1 + 8 * epsilon * static_cast<double>(points.size());
    if (hull.size() < 3 || (filled && perimeterOf(points) <= perimeterOf(hull) * rounding)) {
        return hull;
    }
    return {};
}

} // namespace

Outline::Outline(const ShapeView& shape) {
    std::visit(Overloaded{[&](const Circle& circle) {
                              m_own = {circle.center};
                              m_ownCount = 1;
                              m_radius = circle.radius;
                          },
                          [&](const Capsule& capsule) {
                              m_own = {capsule.a, capsule.b};
                              m_ownCount = 2;
                              m_radius = capsule.radius;
                          },
                          [&](const PolygonView& polygon) {
                              m_borrowed = polygon.points;
                              m_filled = true;
                              for (std::size_t hole = 0; hole < polygon.holes.size(); ++hole) {
                                  addHole(polygon.holes[hole]);
                              }
                          },
                          [&](const PolylineView& polyline) { m_borrowed = polyline.points; },
                          [&](const auto& box) {
                              m_own = corners(box);
                              m_ownCount = 4;
                              m_filled = true;
                          }},
               shape);
}

void Outline::addHole(std::span<const Vec2> ring) {
    const bool isTurnedRound = senseOf(ring) == sense();
    const std::size_t count = ring.size();
    const auto pointAt = [&](std::size_t place) {
        return ring[(isTurnedRound ? count - place : place) % count];
    };
    const std::size_t first = edgeCount();
    for (std::size_t place = 0; place < count; ++place) {
        m_holeEdges.push_back(
            {{pointAt(place), pointAt(place + 1)}, first + (place + count - 1) % count});
    }
}

Corner Outline::corner(std::size_t index) const {
    const auto all = points();
    if (index >= all.size()) {
        return {edge(edgeBefore(index)).a, edge(index).a, edge(index).b};
    }
    const Vec2 beforeFirst = m_filled ? all.back() : all.front();
    const Vec2 afterLast = m_filled ? all.front() : all.back();
    return {index == 0 ? beforeFirst : all[index - 1], all[index],
            index + 1 == all.size() ? afterLast : all[index + 1]};
}

int Outline::sense() const {
    if (!m_sense) {
        m_sense = m_filled ? senseOf(points()) : 0;
    }
    return *m_sense;
}

const Aabb& Outline::bounds() const {
    if (!m_bounds) {
        m_bounds = grown(colisa::bounds(points()), m_radius);
    }
    return *m_bounds;
}

const std::vector<Vec2>* Outline::convexCore() const {
    if (!m_convexCore) {
        m_convexCore = m_holeEdges.empty() ? hullIfConvex(points(), m_filled) : std::vector<Vec2>();
    }
    return m_convexCore->empty() ? nullptr : &*m_convexCore;
}

const BoundsTree& Outline::tree() const {
    if (!m_tree.isBuilt()) {
        m_tree = BoundsTree(edgeCount(), [this](std::size_t index) { return boundsOfEdge(index); });
    }
    return m_tree;
}

int Outline::winding(Vec2 point) const {
    // Count the edges that cross a ray to the right. A vertex on the ray counts as below it, so
    // that the two edges that share it are counted once between them. In a long, wide outline such
    // as a terrain, a ray upward meets far fewer edges, and is the same test after a quarter turn.
    const bool goesUp = edgeCount() > longOutline && sizeOf(bounds()).x > sizeOf(bounds()).y;
    const auto isAboveRay = [&](Vec2 end) { return goesUp ? end.x < point.x : end.y > point.y; };
    constexpr double far = std::numeric_limits<double>::max();
    int turns = 0;
    anyEdge({point, goesUp ? Vec2{point.x, far} : Vec2{far, point.y}}, [&](std::size_t index) {
        const auto [from, to] = edge(index);
        if (isAboveRay(from) != isAboveRay(to)) {
            const int upward = isAboveRay(to) ? 1 : -1;
            turns += orientation(from, to, point) == upward ? upward : 0;
        }
        return false;
    });
    return turns;
}

} // namespace colisa
