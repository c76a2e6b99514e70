#pragma once

#include "geometry/overlap_basic.hpp"

#include <vector>

namespace colisa {

/// Any shape as a *core* (a point, a polyline or a filled ring) and a radius around it: a circle is
/// a point with a radius, and a box is a ring with none. A long core gets a tree of bounds, so that
/// a query visits only the edges near it. It borrows a polygon's or polyline's points.
class Outline {
public:
    explicit Outline(const ShapeView& shape);

    std::span<const Vec2> points() const {
        return m_borrowed.empty() ? std::span(m_own.data(), m_ownCount) : m_borrowed;
    }
    bool filled() const { return m_filled; }
    double radius() const { return m_radius; }

    /// A lone point has one edge, of no length.
    std::size_t edgeCount() const {
        return m_filled || points().size() == 1 ? points().size() : points().size() - 1;
    }

    Segment edge(std::size_t index) const {
        const auto all = points();
        return {all[index], all[index + 1 == all.size() ? 0 : index + 1]};
    }

    /// Calls `test` with the index of each edge whose bounds meet `region`, until it returns true.
    template <class Test>
    bool anyEdge(const Aabb& region, Test&& test) const {
        return m_tree.empty() ? anyInRun(0, edgeCount(), region, test) : anyUnder(1, region, test);
    }

    /// The winding number: how many times the ring goes anticlockwise round a point not on it.
    int winding(Vec2 point) const;
    bool encloses(Vec2 point) const { return m_filled && winding(point) != 0; }

private:
    static constexpr std::size_t runLength = 8;

    template <class Test>
    bool anyInRun(std::size_t first, std::size_t last, const Aabb& region, Test& test) const {
        for (std::size_t index = first; index < last; ++index) {
            const Segment segment = edge(index);
            if (overlap(spanning(segment.a, segment.b), region) && test(index)) {
                return true;
            }
        }
        return false;
    }

    template <class Test>
    bool anyUnder(std::size_t node, const Aabb& region, Test& test) const {
        if (isEmpty(m_tree[node]) || !overlap(m_tree[node], region)) {
            return false;
        }
        const std::size_t leaves = m_tree.size() / 2;
        if (node < leaves) {
            return anyUnder(2 * node, region, test) || anyUnder(2 * node + 1, region, test);
        }
        const std::size_t first = (node - leaves) * runLength;
        return anyInRun(first, std::min(first + runLength, edgeCount()), region, test);
    }

    void buildTree();

    std::span<const Vec2> m_borrowed;
    std::array<Vec2, 4> m_own{};
    std::size_t m_ownCount = 0;
    double m_radius = 0;
    bool m_filled = false;
    /// A binary tree of the bounds of runs of edges, with node n above 2n and 2n + 1. May be empty.
    std::vector<Aabb> m_tree;
};

/// Cores with more points than this are worth an index.
inline constexpr std::size_t longOutline = 32;

} // namespace colisa
