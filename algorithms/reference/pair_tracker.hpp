// The referee's list of the pairs that meet, kept up from frame to frame.
#pragma once

#include "reference/referee.hpp"

#include <span>
#include <vector>

namespace colisa::reference {

/// Two shapes, by their indices, and how they meet.
struct MeetingPair {
    std::uint32_t a, b; ///< a < b
    Meeting meeting;
    bool operator==(const MeetingPair&) const = default;
};

/// It judges again only the pairs in which a shape has changed, in double precision. It keeps no
/// pointer into a scene.
class PairTracker {
public:
    /// Is told now and then how much of the work is done, from 0 to 1, and how many pairs there are
    /// so far. It may throw, after which only `start` may be called.
    using Watcher = std::function<void(double share, std::size_t pairs)>;

    PairTracker();
    ~PairTracker();
    PairTracker(const PairTracker&) = delete;
    PairTracker& operator=(const PairTracker&) = delete;

    void start(const colisa_scene& scene, const Watcher& watch);

    /// `changed` has the indices of the shapes that are new or have moved, in order. `newIndices`
    /// is as colisa_changes has it, and is empty if no shape has been added or removed.
    void follow(const colisa_scene& scene, std::span<const std::uint32_t> changed,
                std::span<const std::uint32_t> newIndices, const Watcher& watch);

    /// Every pair that can pair and is not apart, sorted. It must have been started.
    const std::vector<MeetingPair>& pairs() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace colisa::reference
