// BroadPhase's searches for pairs, rays, casts and regions. broad_phase.cpp maintains its trees.
#include "tuned/broad_phase.hpp"

namespace colisa::tuned {

/// The layers that a search between two tiers must obey. It is null if every shape of one can pair
/// with every shape of the other.
const LayerTable* BroadPhase::tableBetween(Tier first, Tier second) const {
    const bool allowsAll = m_summaries[first].pairsWithAllOf(m_summaries[second]);
    return allowsAll && !m_layers.sharesBits() ? nullptr : &m_layers;
}

void BroadPhase::findPairs(Tier first, Tier second, const colisa_scene& scene, const Emit& emit) {
    if (m_summaries[first].pairsWithNoneOf(m_summaries[second])) {
        return;
    }
    const LayerTable* const table = tableBetween(first, second);
    if (!table || !table->sharesBits()) {
        m_forest.findPairs(first, second, {&scene}, emit, table);
        return;
    }
    std::vector<Pair> allowed;
    const auto emitAllowed = [&](const Pair* pairs, std::size_t count) {
        allowed.clear();
        std::copy_if(pairs, pairs + count, std::back_inserter(allowed),
                     [&](Pair pair) { return Shapes(scene).canPair(pair.a, pair.b); });
        emit(allowed.data(), allowed.size());
    };
    m_forest.findPairs(first, second, {&scene}, emitAllowed, table);
}

/// Returns false, and emits nothing, if searching the trees would be quicker.
bool BroadPhase::findPairsWithNeighbours(const colisa_scene& scene, const Emit& emit) {
    constexpr std::size_t shallowTree = fanOut * fanOut * fanOut;
    const bool areMostStill =
        countIn(Fixed) + countIn(Resting) >= 4 * m_movers.size() + shallowTree;
    if (m_movers.empty() || !areMostStill || !m_forest.usesFloats()) {
        return false;
    }
    const std::span<const Box<float>> boxes = m_forest.inFloats(Moving).boxes();
    const ShapeSubset movers = subsetOf(scene, m_movers);
    const auto searchIn = [&](Tier tier) {
        return m_summaries[Moving].pairsWithNoneOf(m_summaries[tier]) ||
               m_neighbours.searchIn(m_forest.inFloats(tier), scene, tableBetween(Moving, tier));
    };
    if (!m_neighbours.follow(movers, boxes) || !searchIn(Fixed) || !searchIn(Resting)) {
        return false;
    }
    const auto isLossless = [&](Tier tier) { return m_forest.inFloats(tier).tree().lossless; };
    m_neighbours.findPairs(movers, boxes, std::ranges::all_of(everyTier, isLossless), emit);
    return true;
}

void BroadPhase::findPairs(const colisa_scene& scene, const Emit& emit) {
    if (m_knowsKeptPairs) {
        emit(m_keptPairs.data(), m_keptPairs.size());
    } else {
        m_keptPairs.clear();
        const std::size_t mostKept = 64 * (countIn(Fixed) + countIn(Resting));
        const Emit emitAndKeep = [&](const Pair* pairs, std::size_t count) {
            emit(pairs, count);
            if (m_keptPairs.size() <= mostKept) {
                m_keptPairs.insert(m_keptPairs.end(), pairs, pairs + count);
            }
        };
        for (const Tier other : {Fixed, Resting}) {
            findPairs(Resting, other, scene, m_hasPlaces ? emitAndKeep : emit);
        }
        m_knowsKeptPairs = m_hasPlaces && m_keptPairs.size() <= mostKept;
    }
    if (!findPairsWithNeighbours(scene, emit)) {
        findPairs(Moving, Fixed, scene, emit);
        findPairs(Moving, Resting, scene, emit);
    }
    findPairs(Moving, Moving, scene, emit);
}

/// A game may move one shape, ask a question, and move the next. So the Moving tree is only
/// refitted, and shapes that are new to it are tried one by one, until that has cost as much as
/// building it does.
void BroadPhase::catchUp(const colisa_scene& scene, std::size_t probes) {
    const std::size_t inTree = m_forest.shapesIn(Moving).size();
    m_queryWork += m_stale.size() + (m_movers.size() - inTree) * probes;
    if (m_queryWork > m_movers.size()) {
        settle(scene);
    }
    for (const std::uint32_t mover : m_stale) {
        m_states[mover] = Active;
        if (mover >= inTree) {
            continue;
        }
        m_forest.with(Moving, [&](auto& tree) {
            if (const std::uint32_t shape = m_movers[mover]; shape == COLISA_REMOVED) {
                tree.vacate(tree.leafOf(mover));
            } else {
                tree.refit(tree.leafOf(mover), bounds(Shapes(scene)[shape]));
            }
        });
    }
    m_stale.clear();
    if (m_forest.with(Moving, [](const auto& tree) { return tree.hasDrifted(); })) {
        settle(scene);
    }
}

template <class Probe>
void BroadPhase::walk(const colisa_scene& scene, std::span<const Probe> probes,
                      const colisa_visitor& visitor) {
    catchUp(scene, probes.size());
    m_forest.walk(scene, probes, visitor);
    for (const std::uint32_t shape :
         std::span(m_movers).subspan(m_forest.shapesIn(Moving).size())) {
        for (std::uint32_t probe = 0; probe < probes.size() && shape != COLISA_REMOVED; ++probe) {
            visitor.visit(visitor.context, probe, shape, nullptr);
        }
    }
}

template void BroadPhase::walk(const colisa_scene&, std::span<const Ray>, const colisa_visitor&);
template void BroadPhase::walk(const colisa_scene&, std::span<const Cast>, const colisa_visitor&);

void BroadPhase::forEachIn(const colisa_scene& scene, const Aabb& region, const ShapeSink& add) {
    catchUp(scene, 1);
    auto addIfIn = [&](std::uint32_t shape) {
        if (shape != COLISA_REMOVED && overlap(region, bounds(Shapes(scene)[shape]))) {
            add(shape);
        }
    };
    const auto visit = [](void* context, std::uint32_t /*probe*/, std::uint32_t shape,
                          const Hit* /*hit*/) {
        (*static_cast<decltype(addIfIn)*>(context))(shape);
        return 1.0;
    };
    const Path path{region, {0, 0}, 0};
    m_forest.walk({&path, 1}, {sizeof(colisa_visitor), &addIfIn, visit, nullptr});
    std::ranges::for_each(std::span(m_movers).subspan(m_forest.shapesIn(Moving).size()), addIfIn);
}

} // namespace colisa::tuned
