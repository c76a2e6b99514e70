#pragma once

#include "tuned/hierarchy.hpp"

#include <colisa/probes.hpp>

namespace colisa::tuned {

/// Shapes are in one of three trees, by how often they change.
enum Tier : std::uint8_t { Fixed, Resting, Moving };
inline constexpr std::array everyTier{Fixed, Resting, Moving};

template <class Item>
using ByTier = std::array<Item, everyTier.size()>;

/// A tree for each tier. They have one origin and are all of floats or all of doubles, so that any
/// two can be searched together.
class Forest {
public:
    explicit Forest(const ThreadPool& pool) : m_pool(pool) {}

    /// Builds all three trees. They are of floats unless many of the shapes would be *blurred*:
    /// only a few floats wide.
    void plant(const ByTier<ShapeSubset>& subsets);

    /// Builds one tree again. Returns false if many of its shapes are blurred, and the caller must
    /// then `plant` all three.
    bool rebuild(Tier tier, const ShapeSubset& subset, bool isSameSubset = false);

    /// Finds the pairs within one tree if the tiers are the same, and otherwise those between two.
    /// Neither tree may be empty. With a table, it skips the pairs that the table rules out.
    void findPairs(Tier first, Tier second, const BoundsSource& source, const Emit& emit,
                   const LayerTable* table = nullptr);

    /// Names the shapes whose bounds each Ray or Cast may enter. The probes may be taken in any
    /// order, but each is finished before the next.
    template <class Probe>
    void walk(const colisa_scene& scene, std::span<const Probe> probes,
              const colisa_visitor& visitor);
    void walk(std::span<const Path> paths, const colisa_visitor& visitor,
              const RayGrid* grid = nullptr, const colisa_scene* sceneToFetch = nullptr) const;

    /// Calls `use` with the tier's Hierarchy, and returns its result.
    template <class Use>
    auto with(Tier tier, const Use& use) {
        return std::visit([&](auto& trees) { return use(trees[tier]); }, m_trees);
    }
    template <class Use>
    auto with(Tier tier, const Use& use) const {
        return std::visit([&](const auto& trees) { return use(trees[tier]); }, m_trees);
    }

    /// The shape at each leaf of a tree, or COLISA_REMOVED where there is a gap.
    std::span<const std::uint32_t> shapesIn(Tier tier) const {
        return with(tier, [](const auto& own) {
            return std::span<const std::uint32_t>(own.tree().shapes).first(own.tree().count);
        });
    }

    bool usesFloats() const { return m_trees.index() == 0; }

    /// Call this only if `usesFloats` is true.
    Hierarchy<float>& inFloats(Tier tier) { return std::get<0>(m_trees)[tier]; }

    /// The time that `plant` has spent on finding bounds since this was last called.
    double takeFitMs() { return std::exchange(m_fitMs, 0); }

private:
    template <class Real>
    std::size_t fitAll(const ByTier<ShapeSubset>& subsets);
    void arrange(Tier tier, const ShapeSubset& subset, bool isSameSubset);
    bool isWorthSorting(std::size_t probes) const;
    const RayGrid* gridFor(std::size_t rays);

    const ThreadPool& m_pool;
    std::variant<ByTier<Hierarchy<float>>, ByTier<Hierarchy<double>>> m_trees;
    Vec2 m_origin{};
    CurveOrder m_order;
    double m_fitMs = 0;
    std::vector<Box<float>> m_starts; ///< Of probes, for sorting them.
    std::vector<std::uint32_t> m_keys;

    RayGrid m_grid;                   ///< Of the Fixed and Resting trees.
    std::optional<bool> m_isGridGood; ///< None until it has been built for them.
    std::size_t m_raysWithoutGrid = 0;
};

} // namespace colisa::tuned
