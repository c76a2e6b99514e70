// How a BroadPhase keeps its trees as shapes come, go and move. broad_phase_queries.cpp asks them.
#include "tuned/broad_phase.hpp"

#include "common/renumber_pairs.hpp"

#include <stdexcept>

namespace colisa::tuned {

void BroadPhase::build(const colisa_scene& scene) {
    if (scene.count > mostShapes) {
        throw std::length_error("there are more than 2^30 shapes");
    }
    m_hasPlaces = false;
    m_movers.clear();
    m_states.clear();
    m_stale.clear();
    m_hasRemovedMovers = false;
    m_lists[Fixed].clear();
    m_lists[Resting].clear();
    const std::span groups(scene.groups, scene.groups ? scene.count : 0);
    const auto statics =
        std::ranges::count_if(groups, [](std::uint32_t group) { return group % 2 != 0; });
    // With few static shapes, one tree is quicker than two. Its layer bits keep them from pairing.
    if (scene.count <= tinyScene || statics < scene.count / 3) {
        plant(scene,
              {subsetOf(scene, {}), {{&scene}, nullptr, 0, scene.count}, subsetOf(scene, {})});
        return;
    }
    for (std::uint32_t shape = 0; shape < scene.count; ++shape) {
        m_lists[groups[shape] % 2 != 0 ? Fixed : Resting].push_back(shape);
    }
    plant(scene, {subsetOf(scene, m_lists[Fixed]), subsetOf(scene, m_lists[Resting]),
                  subsetOf(scene, {})});
}

void BroadPhase::update(const colisa_scene& scene, const FrameChanges& changes) {
    const std::size_t active = changes.moved.size() + changes.added.size();
    if (active > scene.count / 3 && active > 2 * countIn(Fixed)) {
        build(scene);
        return;
    }
    // Most often, just the same shapes move as in the last frame.
    if (changes.keepsIndices() && m_hasPlaces && std::ranges::equal(changes.moved, m_movers)) {
        std::ranges::fill(m_states, Active);
        settle(scene);
        return;
    }
    findPlaces(scene.count + changes.removed.size() - changes.added.size());
    for (const std::uint32_t shape : changes.removed) {
        remove(shape);
    }
    renumber(changes, scene.count);
    for (const std::span<const std::uint32_t> shapes : {changes.moved, changes.added}) {
        for (const std::uint32_t shape : shapes) {
            addOrMove(shape);
        }
    }
    settle(scene);
}

// ---- Following single shapes ----

void BroadPhase::findPlaces(std::size_t shapes) {
    if (!std::exchange(m_hasPlaces, true)) {
        m_places.assign(shapes, {});
        notePlaces(Fixed);
        notePlaces(Resting);
    }
}

void BroadPhase::notePlaces(Tier tier) {
    constexpr std::uint32_t mostIndex = mostShapes - 1;
    const std::span<const std::uint32_t> shapes =
        tier == Moving ? m_movers : m_forest.shapesIn(tier);
    for (std::uint32_t index = 0; index < shapes.size() && m_hasPlaces; ++index) {
        m_places[shapes[index]] = {index & mostIndex, tier};
    }
}

void BroadPhase::leaveKeptTree(Place place) {
    m_forest.with(static_cast<Tier>(place.tier), [&](auto& tree) { tree.vacate(place.index); });
    ++m_gaps[place.tier];
    m_hasLostPairs = true;
}

void BroadPhase::markStale(std::uint32_t mover) {
    if (std::exchange(m_states[mover], Stale) != Stale) {
        m_stale.push_back(mover);
    }
}

void BroadPhase::addOrMove(std::uint32_t shape) {
    if (shape >= m_places.size()) {
        m_places.resize(shape + 1);
    }
    Place& place = m_places[shape];
    if (place.tier != Moving) {
        if (place.tier == Place::nowhere) {
            ++m_newShapes;
        } else {
            leaveKeptTree(place);
        }
        place = {static_cast<std::uint32_t>(m_movers.size()), Moving};
        m_movers.push_back(shape);
        m_states.push_back(Idle);
        m_hasSameMovers = false;
    }
    markStale(place.index);
}

void BroadPhase::remove(std::uint32_t shape) {
    const Place place = std::exchange(m_places[shape], {});
    if (place.tier != Moving) {
        leaveKeptTree(place);
        return;
    }
    m_movers[place.index] = COLISA_REMOVED;
    m_hasRemovedMovers = true;
    m_hasSameMovers = false;
    markStale(place.index);
}

/// Gives the shapes their new indices. Those before the first added or removed shape keep theirs,
/// and so cost nothing.
void BroadPhase::renumber(const FrameChanges& changes, std::uint32_t count) {
    if (changes.keepsIndices()) {
        return;
    }
    const std::uint32_t first = changes.firstRenumbered();
    const std::vector<Place> later(m_places.begin() + first, m_places.end());
    m_places.resize(first);
    m_places.resize(count);
    bool renamesKept = false;
    for (std::uint32_t index = 0; index < later.size(); ++index) {
        const Place place = later[index];
        const std::uint32_t now = changes.newIndices[first + index];
        if (place.tier == Place::nowhere) {
            continue;
        }
        m_places[now] = place;
        if (place.tier == Moving) {
            m_movers[place.index] = now;
        } else {
            m_forest.with(static_cast<Tier>(place.tier),
                          [&](auto& tree) { tree.rename(place.index, now); });
            renamesKept = true;
        }
    }
    if (renamesKept || m_hasLostPairs) {
        renumberKept([&](std::uint32_t old) { return changes.newIndices[old]; });
        m_hasLostPairs = false; // those of the removed shapes went just now
    }
}

template <class NewIndexOf>
void BroadPhase::renumberKept(const NewIndexOf& newIndexOf) {
    if (m_knowsKeptPairs) {
        renumberPairs(m_keptPairs, newIndexOf);
    }
    m_neighbours.renumber(newIndexOf);
}

void BroadPhase::forgetLostPairs() {
    if (std::exchange(m_hasLostPairs, false)) {
        renumberKept([this](std::uint32_t shape) {
            return m_places[shape].tier < Moving ? shape : COLISA_REMOVED;
        });
    }
}

// ---- Building the trees again ----

void BroadPhase::settle(const colisa_scene& scene) {
    m_idleWork += static_cast<std::size_t>(std::ranges::count(m_states, Idle));
    closeUpMovers();
    if (!m_hasSameMovers) {
        m_summaries[Moving] = m_layers.summarise(subsetOf(scene, m_movers));
    }
    const std::size_t loose = countIn(Resting) + m_movers.size();
    const bool isFixedOutdated =
        m_gaps[Fixed] > countIn(Fixed) ||
        m_summaries[Resting].statics + m_summaries[Moving].statics > (countIn(Fixed) + loose) / 4;
    const bool areBitsOutdated =
        m_layers.sharesBits() && m_newShapes > (countIn(Fixed) + loose) / 2;
    const bool isRestingOutdated = m_gaps[Resting] > loose / 2 || m_idleWork > loose;
    if (m_needsPlanting || isFixedOutdated || areBitsOutdated ||
        (isRestingOutdated && !rebuildResting(scene)) ||
        !m_forest.rebuild(Moving, subsetOf(scene, m_movers), m_hasSameMovers)) {
        replant(scene);
    }
    forgetLostPairs();
    m_states.assign(m_movers.size(), Idle);
    m_stale.clear();
    m_queryWork = 0;
    m_hasSameMovers = true;
}

void BroadPhase::closeUpMovers() {
    if (!std::exchange(m_hasRemovedMovers, false)) {
        return;
    }
    m_neighbours.closeUp(m_movers);
    std::size_t kept = 0;
    for (std::size_t mover = 0; mover < m_movers.size(); ++mover) {
        if (m_movers[mover] != COLISA_REMOVED) {
            m_states[kept] = m_states[mover];
            m_movers[kept++] = m_movers[mover];
        }
    }
    m_movers.resize(kept);
    m_states.resize(kept);
    notePlaces(Moving);
}

void BroadPhase::appendShapesOf(Tier tier, std::vector<std::uint32_t>& shapes) const {
    std::ranges::remove_copy(m_forest.shapesIn(tier), std::back_inserter(shapes), COLISA_REMOVED);
}

void BroadPhase::takeIdleMovers(std::vector<std::uint32_t>& shapes) {
    for (std::size_t mover = 0; mover < m_movers.size(); ++mover) {
        if (m_states[mover] == Idle) {
            shapes.push_back(std::exchange(m_movers[mover], COLISA_REMOVED));
            m_hasRemovedMovers = true;
            m_hasSameMovers = false;
        }
    }
    closeUpMovers();
}

/// Builds the Resting tree again, with the idle movers in it. Returns false if floats are too
/// coarse for that. Those movers then stay in m_movers, and the caller must `replant`.
bool BroadPhase::rebuildResting(const colisa_scene& scene) {
    std::vector<std::uint32_t>& resting = m_lists[Resting];
    resting.clear();
    appendShapesOf(Resting, resting);
    const std::size_t restedBefore = resting.size();
    takeIdleMovers(resting);
    if (!m_forest.rebuild(Resting, subsetOf(scene, resting))) {
        m_movers.insert(m_movers.end(), resting.begin() + static_cast<std::ptrdiff_t>(restedBefore),
                        resting.end());
        m_states.resize(m_movers.size(), Idle);
        return false;
    }
    notePlaces(Resting);
    m_summaries[Resting] = m_layers.summarise(subsetOf(scene, resting));
    m_summaries[Moving] = m_layers.summarise(subsetOf(scene, m_movers));
    m_gaps[Resting] = 0;
    m_idleWork = 0;
    m_knowsKeptPairs = false;
    m_neighbours.clear();
    return true;
}

/// Builds all three trees again, after sorting the shapes into tiers afresh.
void BroadPhase::replant(const colisa_scene& scene) {
    std::vector<std::uint32_t>& fixed = m_lists[Fixed];
    std::vector<std::uint32_t>& resting = m_lists[Resting];
    fixed.clear();
    resting.clear();
    appendShapesOf(Fixed, fixed);
    appendShapesOf(Resting, resting);
    const auto isStatic = [&](std::uint32_t shape) { return Shapes(scene).isStatic(shape); };
    for (std::size_t mover = 0; mover < m_movers.size(); ++mover) {
        if (isStatic(m_movers[mover])) {
            m_states[mover] = Idle;
        }
    }
    takeIdleMovers(resting);
    std::ranges::copy_if(resting, std::back_inserter(fixed), isStatic);
    std::erase_if(resting, isStatic);
    plant(scene, {subsetOf(scene, fixed), subsetOf(scene, resting), subsetOf(scene, m_movers)});
}

void BroadPhase::plant(const colisa_scene& scene, const ByTier<ShapeSubset>& subsets) {
    m_forest.plant(subsets);
    m_layers.assign(scene, subsets);
    for (const Tier tier : everyTier) {
        m_summaries[tier] = m_layers.summarise(subsets[tier]);
        notePlaces(tier);
    }
    m_gaps = {};
    m_idleWork = 0;
    m_newShapes = 0;
    m_needsPlanting = false;
    m_knowsKeptPairs = false;
    m_neighbours.clear();
}

} // namespace colisa::tuned
