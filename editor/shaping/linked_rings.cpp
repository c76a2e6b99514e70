#include "shaping/linked_rings.hpp"

#include "common/mapped.hpp"
#include "shaping/edge_linking.hpp"

namespace colisa {

LinkedRings::LinkedRings(const Polygon& polygon)
    : m_nodes(nodesOf(polygon)),
      m_index(m_nodes.size(), [this](Id node) { return spanning(edge(node).a, edge(node).b); }),
      m_rounding(roundingIn(bounds(polygon.points))) {
    for (Id node = 0; node < size(); ++node) {
        m_nodes[node].isOpenNotch = isNotch(corner(node));
    }
}

std::vector<LinkedRings::Node> LinkedRings::nodesOf(const Polygon& polygon) {
    std::vector<Segment> edges;
    forEachRing(polygon, [&](const Ring& ring) {
        for (std::size_t index = 0; index < ring.size(); ++index) {
            edges.push_back({ring[index], ring[(index + 1) % ring.size()]});
        }
    });
    // Where two rings touch, an edge's successor may be in the other ring.
    const std::vector<Id> successors = successorsOf(edges);
    std::vector<Node> nodes(edges.size());
    for (Id node = 0; node < nodes.size(); ++node) {
        nodes[node].at = edges[node].a;
        nodes[node].next = successors[node];
        nodes[successors[node]].previous = node;
    }
    return nodes;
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
    return ringsThrough(mapped(m_nodes, &Node::at), mapped(m_nodes, &Node::next));
}

} // namespace colisa
