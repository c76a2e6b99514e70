#include "geometry/outline.hpp"

#include "common/overloaded.hpp"

#include <bit>

namespace colisa {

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
                          },
                          [&](const PolylineView& polyline) { m_borrowed = polyline.points; },
                          [&](const auto& box) {
                              m_own = corners(box);
                              m_ownCount = 4;
                              m_filled = true;
                          }},
               shape);
    if (m_borrowed.size() > longOutline) {
        buildTree();
    }
}

void Outline::buildTree() {
    const std::size_t leaves = std::bit_ceil((edgeCount() + runLength - 1) / runLength);
    m_tree.assign(2 * leaves, noBounds);
    for (std::size_t index = 0; index < edgeCount(); ++index) {
        const Segment segment = edge(index);
        Aabb& leaf = m_tree[leaves + index / runLength];
        leaf = merged(leaf, spanning(segment.a, segment.b));
    }
    for (std::size_t node = leaves - 1; node > 0; --node) {
        m_tree[node] = merged(m_tree[2 * node], m_tree[2 * node + 1]);
    }
}

int Outline::winding(Vec2 point) const {
    // Count the edges that cross a ray to the right. A vertex on the ray counts as below it, so
    // that the two edges that share it are counted once between them.
    int turns = 0;
    anyEdge({point, {std::numeric_limits<double>::max(), point.y}}, [&](std::size_t index) {
        const auto [from, to] = edge(index);
        if ((from.y > point.y) != (to.y > point.y)) {
            const int upward = to.y > point.y ? 1 : -1;
            turns += orientation(from, to, point) == upward ? upward : 0;
        }
        return false;
    });
    return turns;
}

} // namespace colisa
