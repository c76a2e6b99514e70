#pragma once

#include "geometry/bounds.hpp"

#include <bit>
#include <vector>

namespace colisa {

/// A binary tree of the bounds of a list of items, such as an outline's edges. It keeps their
/// order, so it works well if neighbours in the list are near each other. It stores no item: a
/// search gives the indices of all those in each leaf that it reaches.
class BoundsTree {
public:
    BoundsTree() = default;

    template <class BoundsOf>
    BoundsTree(std::size_t count, const BoundsOf& boundsOf) : m_count(count) {
        const std::size_t leaves = std::bit_ceil((count + leafSize - 1) / leafSize);
        m_nodes.assign(2 * leaves, noBounds);
        for (std::size_t index = 0; index < count; ++index) {
            Aabb& leaf = m_nodes[leaves + index / leafSize];
            leaf = merged(leaf, boundsOf(index));
        }
        for (std::size_t node = leaves - 1; node > 0; --node) {
            m_nodes[node] = merged(m_nodes[2 * node], m_nodes[2 * node + 1]);
        }
    }

    bool isBuilt() const { return !m_nodes.empty(); }

    /// Calls `test` with the items that may meet `region`, until it returns true.
    template <class Test>
    bool any(const Aabb& region, const Test& test, std::size_t node = 1) const {
        if (isEmpty(m_nodes[node]) || !overlap(m_nodes[node], region)) {
            return false;
        }
        if (!isLeaf(node)) {
            return any(region, test, 2 * node) || any(region, test, 2 * node + 1);
        }
        for (std::size_t index = firstIn(node); index < endOf(node); ++index) {
            if (test(index)) {
                return true;
            }
        }
        return false;
    }

    /// Visits the items under each node whose `measure`, such as a distance or a time, is no more
    /// than `limit`. The lesser child comes first, and `visit` may lower the limit as it goes.
    template <class Measure, class Visit>
    void nearestFirst(const Measure& measure, const double& limit, const Visit& visit,
                      std::size_t node = 1) const {
        if (isLeaf(node)) {
            for (std::size_t index = firstIn(node); index < endOf(node); ++index) {
                visit(index);
            }
            return;
        }
        const auto measured = [&](std::size_t child) {
            return std::pair(isEmpty(m_nodes[child]) ? HUGE_VAL : measure(m_nodes[child]), child);
        };
        const auto left = measured(2 * node);
        const auto right = measured(2 * node + 1);
        for (const auto& [value, child] : {std::min(left, right), std::max(left, right)}) {
            if (value <= limit && value < HUGE_VAL) {
                nearestFirst(measure, limit, visit, child);
            }
        }
    }

    static constexpr std::size_t leafSize = 8;

private:
    bool isLeaf(std::size_t node) const { return node >= m_nodes.size() / 2; }
    std::size_t firstIn(std::size_t leaf) const { return (leaf - m_nodes.size() / 2) * leafSize; }
    std::size_t endOf(std::size_t leaf) const {
        return std::min(firstIn(leaf) + leafSize, m_count);
    }

    std::vector<Aabb> m_nodes; ///< Node n is above 2n and 2n + 1, and the root is 1.
    std::size_t m_count = 0;
};

} // namespace colisa
