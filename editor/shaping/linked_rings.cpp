#include "shaping/linked_rings.hpp"

#include "common/mapped.hpp"
#include "geometry/rotation.hpp"

#include <numeric>

namespace colisa {

double turnBetween(Vec2 from, Vec2 to) {
    const double turn = angleOf(unrotated(to, normalised(from)));
    return turn < 0 ? turn + 360 : turn;
}

LinkedRings::LinkedRings(const Polygon& polygon)
    : m_nodes(nodesOf(polygon)),
      m_index(m_nodes.size(), [this](Id node) { return spanning(edge(node).a, edge(node).b); }),
      m_rounding(roundingIn(bounds(polygon.points))) {
    relinkWhereRingsTouch();
    for (Id node = 0; node < size(); ++node) {
        m_nodes[node].isOpenNotch = isNotch(corner(node));
    }
}

std::vector<LinkedRings::Node> LinkedRings::nodesOf(const Polygon& polygon) {
    std::vector<Node> nodes;
    forEachRing(polygon, [&](const Ring& ring) {
        const auto first = static_cast<Id>(nodes.size());
        const auto count = static_cast<Id>(ring.size());
        for (Id index = 0; index < count; ++index) {
            nodes.push_back(
                {ring[index], first + (index + count - 1) % count, first + (index + 1) % count});
        }
    });
    return nodes;
}

/// Where rings touch, the wedge of inside that starts at one ring's edge ends at another's.
void LinkedRings::relinkWhereRingsTouch() {
    const auto placeOf = [this](Id node) {
        return std::pair(m_nodes[node].at.x, m_nodes[node].at.y);
    };
    std::vector<Id> order(size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::sort(order, {}, placeOf);
    for (auto first = order.begin(); first != order.end();) {
        const auto end = std::find_if(first, order.end(),
                                      [&](Id node) { return placeOf(node) != placeOf(*first); });
        std::vector<Id> arriving =
            mapped(std::span(first, end), [this](Id node) { return m_nodes[node].previous; });
        for (const Id node : std::span(first, end)) {
            const Segment leaving = edge(node);
            const auto previous = std::ranges::min_element(arriving, {}, [&](Id each) {
                return turnBetween(leaving.b - leaving.a, m_nodes[each].at - leaving.a);
            });
            m_nodes[node].previous = *previous;
            m_nodes[*previous].next = node;
            arriving.erase(previous);
        }
        first = end;
    }
}

std::vector<LinkedRings::Id> LinkedRings::edgesIn(const Aabb& region) const {
    std::vector<Id> found;
    m_index.forEachIn(region, [&](Id node) { found.push_back(node); });
    return found;
}

/// The edge before it keeps its bounds in the index, which are then larger than they need be.
LinkedRings::Id LinkedRings::addBetween(Id previous, Vec2 at, Id following) {
    const Id node = size();
    m_nodes.push_back({at, previous, following});
    m_nodes[previous].next = node;
    m_nodes[following].previous = node;
    m_index.insert(node, spanning(at, m_nodes[following].at));
    return node;
}

LinkedRings::Id LinkedRings::divideEdge(Id node, Vec2 at) {
    return addBetween(node, at, next(node));
}

LinkedRings::Id LinkedRings::cut(Id notch, Id end) {
    const Node atEnd = m_nodes[end];
    addBetween(m_nodes[notch].previous, m_nodes[notch].at, end);
    const Id twin = addBetween(atEnd.previous, atEnd.at, notch);
    m_nodes[notch].isOpenNotch = false;
    for (const Id node : {end, twin}) {
        m_nodes[node].isOpenNotch = atEnd.isOpenNotch && isNotch(corner(node));
    }
    return twin;
}

std::vector<Ring> LinkedRings::rings() const {
    std::vector<Ring> all;
    std::vector<bool> isTaken(size());
    for (Id first = 0; first < size(); ++first) {
        Ring ring;
        for (Id node = first; !isTaken[node]; node = next(node)) {
            isTaken[node] = true;
            ring.push_back(m_nodes[node].at);
        }
        if (!ring.empty()) {
            all.push_back(std::move(ring));
        }
    }
    return all;
}

} // namespace colisa
