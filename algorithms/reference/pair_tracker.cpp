// Shapes that lie still stay in one tree, which is seldom built again. Those that have changed
// since then are *restless*, and get a small tree of their own in each frame.
#include "reference/pair_tracker.hpp"

#include "reference/judge_pair.hpp"
#include "reference/layered_trees.hpp"

#include <algorithm>

namespace colisa::reference {
namespace {

/// A shape's place in the tracker. Unlike its index, it stays the same when others come and go.
using Handle = std::uint32_t;

bool comesFirst(const MeetingPair& one, const MeetingPair& other) {
    return std::pair(one.a, one.b) < std::pair(other.a, other.b);
}

} // namespace

struct PairTracker::State {
    struct Tracked {
        std::uint32_t index = COLISA_REMOVED;
        bool isStill = false;    ///< Its entry in the still tree is up to date.
        bool isRestless = false; ///< It is in `restless`.
    };

    void setShape(Handle handle, const colisa_scene& scene, std::uint32_t index) {
        if (handle == cores.size()) {
            cores.emplace_back(scene, index);
            tracked.emplace_back();
        } else {
            cores[handle] = Core(scene, index);
        }
        tracked[handle].index = index;
        handles[index] = handle;
    }

    void leaveStillTree(Handle handle) {
        if (std::exchange(tracked[handle].isStill, false)) {
            ++staleEntries;
        }
    }

    void renumber(std::uint32_t count, std::span<const std::uint32_t> newIndices) {
        const std::vector<Handle> before =
            std::exchange(handles, std::vector(count, COLISA_REMOVED));
        for (std::size_t old = 0; old < before.size(); ++old) {
            tracked[before[old]].index = newIndices[old];
            if (newIndices[old] == COLISA_REMOVED) {
                leaveStillTree(before[old]);
                freeHandles.push_back(before[old]);
            } else {
                handles[newIndices[old]] = before[old];
            }
        }
        for (MeetingPair& pair : pairs) { // shapes keep their order, so the pairs do too
            pair = {newIndices[pair.a], newIndices[pair.b], pair.meeting};
        }
    }

    void refit(const colisa_scene& scene, std::uint32_t index) {
        Handle handle = handles[index];
        if (handle == COLISA_REMOVED && freeHandles.empty()) {
            handle = static_cast<Handle>(cores.size());
        } else if (handle == COLISA_REMOVED) {
            handle = freeHandles.back();
            freeHandles.pop_back();
        }
        setShape(handle, scene, index);
        leaveStillTree(handle);
        if (!std::exchange(tracked[handle].isRestless, true)) {
            restless.push_back(handle);
        }
    }

    LayeredTrees treeOf(const colisa_scene& scene, std::span<const Handle> chosen) const {
        std::vector<std::uint32_t> indices;
        std::vector<BoxTree::value_type> entries;
        entries.reserve(chosen.size());
        for (const Handle handle : chosen) {
            entries.emplace_back(paddedBox(cores[handle], COLISA_DOUBLE), handle);
            indices.push_back(tracked[handle].index);
        }
        return {scene, entries, indices};
    }

    /// Puts every shape in the still tree, but those that are to seek their pairs.
    void settle(const colisa_scene& scene) {
        std::vector<Handle> still;
        restless.clear();
        for (Tracked& each : tracked) {
            each.isRestless = each.index != COLISA_REMOVED && isSeeking[each.index];
            each.isStill = each.index != COLISA_REMOVED && !each.isRestless;
        }
        for (const Handle handle : handles) {
            if (tracked[handle].isStill) {
                still.push_back(handle);
            } else {
                restless.push_back(handle);
            }
        }
        stillTree = treeOf(scene, still);
        staleEntries = 0;
        waste = 0;
    }

    /// Stale entries, and restless shapes that have come to rest, cost a little in each frame. Once
    /// that adds up to the cost of a new still tree, one is built.
    void arrange(const colisa_scene& scene, std::size_t changed) {
        std::erase_if(restless, [this](Handle handle) {
            tracked[handle].isRestless = tracked[handle].index != COLISA_REMOVED;
            return !tracked[handle].isRestless;
        });
        waste += staleEntries + restless.size() - changed;
        if (waste > 0 && waste >= handles.size()) {
            settle(scene);
        }
    }

    /// Finds every pair that has a *seeker* in it: a shape whose pairs are looked for in this
    /// frame.
    void seek(const colisa_scene& scene, std::span<const std::uint32_t> seekers,
              const Watcher& watch) {
        const LayeredTrees restlessTree = treeOf(scene, restless);
        const std::size_t kept = pairs.size();
        std::vector<std::uint32_t> near;
        for (std::size_t done = 0; done < seekers.size(); ++done) {
            const std::uint32_t seeker = seekers[done];
            const double share = static_cast<double>(done) / static_cast<double>(seekers.size());
            findNear(scene, seeker, restlessTree, near);
            for (const std::uint32_t other : near) {
                const auto [a, b] = std::minmax(seeker, other);
                const Meeting meeting =
                    judgeShapes(scene.shapes[a], cores[handles[a]], scene.shapes[b],
                                cores[handles[b]], COLISA_DOUBLE);
                if (meeting != Meeting::Apart) {
                    pairs.push_back({a, b, meeting});
                    if (pairs.size() % 4096 == 0) {
                        watch(share, pairs.size());
                    }
                }
            }
            if (done % 256 == 0) {
                watch(share, pairs.size());
            }
        }
        watch(1, pairs.size());
        const auto firstNew = pairs.begin() + static_cast<std::ptrdiff_t>(kept);
        if (!std::is_sorted(firstNew, pairs.end(), comesFirst)) {
            std::sort(firstNew, pairs.end(), comesFirst);
        }
        std::inplace_merge(pairs.begin(), firstNew, pairs.end(), comesFirst);
    }

    /// Fills `near` with the shapes that may meet the seeker, in order. If two seekers are near
    /// each other, only the one with the lower index finds the other.
    void findNear(const colisa_scene& scene, std::uint32_t seeker, const LayeredTrees& restlessTree,
                  std::vector<std::uint32_t>& near) const {
        near.clear();
        const Box box = paddedBox(cores[handles[seeker]], COLISA_DOUBLE);
        for (const LayeredTrees* tree : {&stillTree, &restlessTree}) {
            const auto take = [&](const BoxTree::value_type& entry) {
                const Tracked& other = tracked[entry.second];
                if (other.isStill == (tree == &stillTree) &&
                    (other.index > seeker || !isSeeking[other.index]) &&
                    colisa_can_pair(&scene, seeker, other.index) != 0) {
                    near.push_back(other.index);
                }
            };
            tree->forEachNear(scene, seeker, box, take);
        }
        std::ranges::sort(near);
    }

    std::vector<Core> cores;      ///< By handle.
    std::vector<Tracked> tracked; ///< By handle.
    std::vector<Handle> handles;  ///< By index.
    std::vector<bool> isSeeking;  ///< By index: whether its pairs are looked for in this frame.
    std::vector<Handle> freeHandles;
    std::vector<Handle> restless;
    LayeredTrees stillTree;
    std::size_t staleEntries = 0;
    std::size_t waste = 0;
    std::vector<MeetingPair> pairs;
};

PairTracker::PairTracker() = default;
PairTracker::~PairTracker() = default;

void PairTracker::start(const colisa_scene& scene, const Watcher& watch) {
    m_state = std::make_unique<State>();
    State& state = *m_state;
    state.handles.resize(scene.count);
    state.cores.reserve(scene.count);
    state.isSeeking.assign(scene.count, false);
    for (std::uint32_t index = 0; index < scene.count; ++index) {
        state.setShape(index, scene, index);
    }
    state.settle(scene);

    // Two static shapes are never a pair, so each pair is found from a shape that is not.
    std::vector<std::uint32_t> seekers;
    for (std::uint32_t index = 0; index < scene.count; ++index) {
        if (!scene.groups || scene.groups[index] % 2 == 0) {
            seekers.push_back(index);
            state.isSeeking[index] = true;
        }
    }
    state.seek(scene, seekers, watch);
}

void PairTracker::follow(const colisa_scene& scene, std::span<const std::uint32_t> changed,
                         std::span<const std::uint32_t> newIndices, const Watcher& watch) {
    State& state = *m_state;
    if (!newIndices.empty() || state.handles.size() != scene.count) {
        state.renumber(scene.count, newIndices);
    }
    state.isSeeking.assign(scene.count, false);
    for (const std::uint32_t index : changed) {
        state.isSeeking[index] = true;
        state.refit(scene, index);
    }
    std::erase_if(state.pairs, [&](const MeetingPair& pair) {
        return pair.a == COLISA_REMOVED || pair.b == COLISA_REMOVED || state.isSeeking[pair.a] ||
               state.isSeeking[pair.b];
    });
    state.arrange(scene, changed.size());
    state.seek(scene, changed, watch);
}

const std::vector<MeetingPair>& PairTracker::pairs() const {
    return m_state->pairs;
}

} // namespace colisa::reference
