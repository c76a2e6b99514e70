#pragma once

#include "geometry/outline.hpp"
#include "shaping/numbered_bounds.hpp"
#include "shaping/rings.hpp"

namespace colisa {

/// A polygon that is being cut up. Each node is a corner of one face, and the edge that starts
/// there. The inside is on the left of every edge.
class LinkedRings {
public:
    using Id = std::uint32_t;

    /// It must be tidied, and have a vertex in both rings wherever two touch.
    explicit LinkedRings(const Polygon& polygon);

    Id size() const { return static_cast<Id>(m_nodes.size()); }
    double rounding() const { return m_rounding; }
    Id next(Id node) const { return m_nodes[node].next; }
    Segment edge(Id node) const { return {m_nodes[node].at, m_nodes[next(node)].at}; }
    Corner corner(Id node) const {
        return {m_nodes[m_nodes[node].previous].at, m_nodes[node].at, m_nodes[next(node)].at};
    }

    /// Whether the inner angle is above 180 degrees, by more than rounding.
    bool isNotch(const Corner& corner) const {
        return cross(corner.at - corner.before, corner.after - corner.at) < 0 &&
               bendOf(corner.before, corner.at, corner.after) > m_rounding;
    }

    /// Whether it was a notch at first, and no cut has done away with that.
    bool isOpenNotch(Id node) const { return m_nodes[node].isOpenNotch; }

    /// At least those that meet the region.
    std::vector<Id> edgesIn(const Aabb& region) const;

    /// Returns the new node.
    Id divideEdge(Id node, Vec2 at);

    /// Divides a face, or joins a hole to it, and closes the notch. The cut has a side for each
    /// face, so there is a second node at each end. Returns the one at `end`.
    Id cut(Id notch, Id end);

    std::vector<Ring> rings() const;

private:
    struct Node {
        Vec2 at;
        Id previous, next;
        bool isOpenNotch = false;
    };

    static std::vector<Node> nodesOf(const Polygon& polygon);
    Id addBetween(Id previous, Vec2 at, Id following);

    std::vector<Node> m_nodes;
    NumberedBounds m_index;
    double m_rounding;
};

} // namespace colisa
