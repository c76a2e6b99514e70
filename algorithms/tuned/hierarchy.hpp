#pragma once

#include "tuned/curve_order.hpp"

namespace colisa::tuned {

/// A tree of some shapes' bounds, in floats or doubles. Each build reuses the last one's buffers.
template <class Real>
class Hierarchy {
public:
    /// The first step of a build: finds each shape's bounds, relative to `origin`.
    Fitting fit(const ShapeSubset& subset, Vec2 origin, const ThreadPool& pool);

    /// The second step: sorts those boxes, and packs them into a tree from the leaves up.
    void arrange(const ShapeSubset& subset, CurveOrder& order, const ThreadPool& pool);

    /// Gives each shape its new index. One that gets COLISA_REMOVED leaves a gap in its leaf, and
    /// the nodes above it stay as large as they were. Returns how many such gaps it made.
    std::size_t renumber(std::span<const std::uint32_t> newIndices);

    void findPairs(const colisa_scene& scene, const ThreadPool& pool, const Emit& emit) const;
    void findPairsWith(const Hierarchy& other, const colisa_scene& scene, const Emit& emit) const;

    /// Goes down through the nodes for which `enter(bounds, level, index)` is true. A shape's own
    /// box is at level 0.
    void walk(const std::function<bool(const Aabb&, std::size_t, std::size_t)>& enter) const;

    /// Of a node, or at level 0 of a shape. Empty for a place that only pads its block.
    Aabb boundsAt(std::size_t level, std::size_t index) const;

    const Tree<Real>& tree() const { return m_tree; }

private:
    void packLeaves(const ShapeSubset& subset, std::span<const CurveOrder::Entry> order,
                    const ThreadPool& pool);

    Vec2 m_origin{};
    std::vector<Box<Real>> m_boxes; ///< In the order of the subset.
    Tree<Real> m_tree;
    std::vector<JoinTask> m_tasks;
};

} // namespace colisa::tuned
