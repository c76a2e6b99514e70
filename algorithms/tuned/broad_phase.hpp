#pragma once

#include "tuned/forest.hpp"
#include "tuned/neighbours.hpp"

#include <colisa/extensions.hpp>

namespace colisa::tuned {

/// Finds the shapes whose bounds meet. It follows a scene from frame to frame, at a cost that
/// depends on what has changed. The `bvh` detector and a colisa_world both use it.
///
/// Static shapes are in the Fixed tree, and others that lie still are in the Resting one. These are
/// the *kept* trees: they and their pairs last from frame to frame. A shape that is added or moves
/// becomes a *mover*. It leaves a gap in its kept tree, and joins the Moving tree, which is built
/// in each frame. A kept tree is built again only once its gaps, or the movers that belong in it,
/// have cost about as much as building it does. Slow movers also keep lists of their Neighbours, so
/// that few of them search the kept trees in a frame.
class BroadPhase {
public:
    explicit BroadPhase(const ThreadPool& pool) : m_forest(pool) {}

    // ---- For a scene that is handed over whole ----

    void build(const colisa_scene& scene);
    void update(const colisa_scene& scene, const FrameChanges& changes);

    // ---- For a scene that is changed a shape at a time, and may have unused indices ----

    void addOrMove(std::uint32_t shape);
    void remove(std::uint32_t shape);
    void noteNewLayerRules() { m_needsPlanting = true; }

    /// Brings the trees up to date. Call it after the three calls above, and before `findPairs`.
    void settle(const colisa_scene& scene);

    // ---- Asking ----

    /// Each pair whose bounds meet and that colisa_can_pair allows, once.
    void findPairs(const colisa_scene& scene, const Emit& emit);

    /// Names the shapes that each Ray or Cast may hit, in no order of probes.
    template <class Probe>
    void walk(const colisa_scene& scene, std::span<const Probe> probes,
              const colisa_visitor& visitor);

    void forEachIn(const colisa_scene& scene, const Aabb& region, const ShapeSink& add);

    const Forest& forest() const { return m_forest; }
    std::size_t movingCount() const { return m_movers.size(); }
    double takeFitMs() { return m_forest.takeFitMs(); }

private:
    /// Where a shape is. `index` is its leaf in a kept tree, or a mover's position in m_movers.
    struct Place {
        static constexpr std::uint32_t nowhere = everyTier.size();
        std::uint32_t index : 30 = 0;
        std::uint32_t tier : 2 = nowhere;
    };

    /// An Idle mover has not changed in this frame. A Stale one has, and waits in m_stale for its
    /// leaf to be refitted. An Active one has changed too, but is not waiting.
    enum MoverState : std::uint8_t { Idle, Active, Stale };

    std::size_t countIn(Tier tier) const { return m_forest.shapesIn(tier).size() - m_gaps[tier]; }
    void findPlaces(std::size_t shapes);
    void notePlaces(Tier tier);
    void leaveKeptTree(Place place);
    void markStale(std::uint32_t mover);
    void renumber(const FrameChanges& changes, std::uint32_t count);
    template <class NewIndexOf>
    void renumberKept(const NewIndexOf& newIndexOf);
    void forgetLostPairs();

    void closeUpMovers();
    void appendShapesOf(Tier tier, std::vector<std::uint32_t>& shapes) const;
    void takeIdleMovers(std::vector<std::uint32_t>& shapes);
    bool rebuildResting(const colisa_scene& scene);
    void replant(const colisa_scene& scene);
    void plant(const colisa_scene& scene, const ByTier<ShapeSubset>& subsets);
    void catchUp(const colisa_scene& scene, std::size_t probes);

    const LayerTable* tableBetween(Tier first, Tier second) const;
    void findPairs(Tier first, Tier second, const colisa_scene& scene, const Emit& emit);
    bool findPairsWithNeighbours(const colisa_scene& scene, const Emit& emit);

    Forest m_forest;
    LayerTable m_layers;
    ByTier<LayerSummary> m_summaries{};
    ByTier<std::size_t> m_gaps{};
    ByTier<std::vector<std::uint32_t>> m_lists; ///< Scratch space for building the trees.
    std::vector<Place> m_places;                ///< By shape.
    bool m_hasPlaces = true;                    ///< False from `build` until the first `update`.
    bool m_needsPlanting = false;

    std::vector<std::uint32_t> m_movers; ///< Their shapes, or COLISA_REMOVED for one that is gone.
    std::vector<MoverState> m_states;    ///< By mover.
    std::vector<std::uint32_t> m_stale;  ///< The movers whose leaves are out of date.
    bool m_hasSameMovers = true;         ///< Whether the Moving tree was built from these movers.
    bool m_hasRemovedMovers = false;

    std::size_t m_idleWork = 0;  ///< Spent on idle movers since the Resting tree was built.
    std::size_t m_queryWork = 0; ///< Spent on catching up since the Moving tree was built.
    std::size_t m_newShapes = 0; ///< Shapes added since the layers were given their bits.

    std::vector<Pair> m_keptPairs; ///< Those with no moving shape, unless they are very many.
    bool m_knowsKeptPairs = false;
    bool m_hasLostPairs = false; ///< A shape has left a kept tree, and its pairs are still listed.

    Neighbours m_neighbours;
};

} // namespace colisa::tuned
