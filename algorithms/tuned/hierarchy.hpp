#pragma once

#include "tuned/curve_order.hpp"
#include "tuned/layer_table.hpp"

namespace colisa::tuned {

/// A scene of up to this many shapes is always sorted, and goes into a single tree. No short cut
/// would save time on so few. Also, the transcripts in tests/released depend on the order of such a
/// scene's pairs, since that decides the last digit of a contact.
inline constexpr std::size_t tinyScene = 64;

/// A tree of some shapes' bounds, in floats or doubles. Each build reuses the last one's buffers.
template <class Real>
class Hierarchy {
public:
    /// The first step of a build: finds each shape's bounds, relative to `origin`. Returns how many
    /// of them are *blurred*, which means only a few floats wide.
    std::size_t fit(const ShapeSubset& subset, Vec2 origin, const ThreadPool& pool);

    /// The second step: sorts those boxes, and packs them into a tree from the leaves up.
    void arrange(const ShapeSubset& subset, CurveOrder& order, const ThreadPool& pool);

    /// The same for shapes that move. If the subset is that of the last call, their order is kept
    /// until they have drifted so far that sorting pays.
    void rearrange(const ShapeSubset& subset, bool isSameSubset, CurveOrder& order,
                   const ThreadPool& pool);

    /// In place of `fit` and `arrange`: takes these boxes, unsorted, to search another tree with.
    void assign(const ShapeSubset& subset, std::span<const Box<Real>> boxes);

    /// Gives the nodes their layers' bits, unless they have them.
    void addLayers(const colisa_scene& scene, const LayerTable& table);

    void rename(std::size_t leaf, std::uint32_t shape) { m_tree.shapes[leaf] = shape; }

    /// Leaves a gap in the leaf's block. The nodes above it stay as large as they were.
    void vacate(std::size_t leaf);

    /// Gives a leaf new bounds, and grows the nodes above it to hold them. The tree can then be
    /// walked, but must be built again before it is searched for pairs.
    void refit(std::size_t leaf, const Aabb& bounds);

    /// Whether the nodes have grown so much since they were sorted that sorting again pays. A sort
    /// costs about as much as half a search.
    bool hasDrifted() const { return m_drift > 0.5 * m_sortedSpread; }

    /// The leaf of the shape at that place in the subset that `rearrange` was last given.
    std::size_t leafOf(std::size_t place);

    void findPairs(const PairSearch& search, const ThreadPool& pool) const;
    void findPairsWith(const Hierarchy& other, const PairSearch& search) const;

    /// Goes down through the nodes for which `enter(bounds, level, index)` is true. A shape's own
    /// box is at level 0.
    void visitNodes(const std::function<bool(const Aabb&, std::size_t, std::size_t)>& enter) const;

    /// The bounds of a node, or at level 0 of a shape. They are empty for a place that only pads
    /// its block.
    Aabb boundsAt(std::size_t level, std::size_t index) const;

    /// The shapes' boxes as `fit` found them, in the order of the subset.
    std::span<const Box<Real>> boxes() const { return std::span(m_boxes).first(m_tree.count); }

    const Tree<Real>& tree() const { return m_tree; }

private:
    void makeRoom(std::size_t count);
    std::span<const CurveOrder::Entry> sortedBy(CurveOrder& order, const ThreadPool& pool);
    void pack(const ShapeSubset& subset, std::span<const CurveOrder::Entry> order,
              const ThreadPool& pool);
    void packLeaves(const ShapeSubset& subset, std::span<const CurveOrder::Entry> order,
                    const ThreadPool& pool);
    void packUnsorted(const ShapeSubset& subset);
    bool tryUnsorted(const ShapeSubset& subset);
    void packUpperLevels();
    double spread() const;

    Vec2 m_origin{};
    std::vector<Box<Real>> m_boxes; ///< In the order of the subset.
    Tree<Real> m_tree;
    std::vector<JoinTask> m_tasks;
    std::vector<CurveOrder::Entry> m_keptOrder; ///< Only `rearrange` keeps one.
    std::vector<std::uint32_t> m_leaves;        ///< Its inverse, once that has been asked for.
    double m_sortedSpread = 0;                  ///< `spread` when that order was new.
    double m_drift = 0;                         ///< What keeping it has cost since then.
};

} // namespace colisa::tuned
