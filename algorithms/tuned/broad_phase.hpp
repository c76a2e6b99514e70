#pragma once

#include "tuned/forest.hpp"
#include "tuned/neighbours.hpp"

#include <colisa/extensions.hpp>

namespace colisa::tuned {

/// The bounds of a scene's shapes, followed from frame to frame at the cost of what changes. It is
/// all of `bvh`, and the index of a colisa_world.
///
/// Static shapes are in the Fixed tree, and others that lie still in the Resting one. Those two
/// trees and their pairs are kept. A shape that is added or moves leaves a gap there, and joins the
/// Moving tree, which is built in each frame. A kept tree is built again only once its gaps, or the
/// shapes that belong in it, have cost about as much as building it does. Shapes that move slowly
/// also keep their Neighbours, so that few of them search the kept trees in a frame.
class BroadPhase {
public:
    explicit BroadPhase(const ThreadPool& pool) : m_forest(pool) {}

    // ---- For a scene that is handed over whole ----

    void build(const colisa_scene& scene);
    void update(const colisa_scene& scene, const FrameChanges& changes);

    // ---- For a scene that is changed a shape at a time, and may have unused indices ----

    /// The shape has been added, or has moved.
    void addOrMove(std::uint32_t shape);
    void remove(std::uint32_t shape);
    void noteNewLayerRules() { m_needsPlanting = true; }

    /// Ends a frame. Call it after any of those, and before `findPairs`.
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
    /// A tier, and a leaf of its tree; or for a moving shape, its place in m_movers.
    struct Place {
        static constexpr std::uint32_t nowhere = everyTier.size();
        std::uint32_t index : 30 = 0;
        std::uint32_t tier : 2 = nowhere;
    };

    /// A Stale one is in m_stale.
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
    bool m_hasPlaces = true;                    ///< A scene that is never updated needs none.
    bool m_needsPlanting = false;

    std::vector<std::uint32_t> m_movers; ///< With COLISA_REMOVED for each that has been dropped.
    std::vector<MoverState> m_states;    ///< Of each, in this frame.
    std::vector<std::uint32_t> m_stale;  ///< The movers whose leaves are out of date.
    bool m_hasSameMovers = true;         ///< As the Moving tree was built from.
    bool m_hasRemovedMovers = false;

    std::size_t m_idleWork = 0;  ///< Spent on idle movers since the Resting tree was built.
    std::size_t m_queryWork = 0; ///< Spent on catching up since the Moving tree was built.
    std::size_t m_newShapes = 0; ///< Since the layers were given their bits.

    std::vector<Pair> m_keptPairs; ///< Those with no moving shape, unless they are very many.
    bool m_knowsKeptPairs = false;
    bool m_hasLostPairs = false;

    Neighbours m_neighbours;
};

} // namespace colisa::tuned
