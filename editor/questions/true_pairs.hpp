// Asking the referee which pairs of a frame meet.
#pragma once

#include "common/change_lists.hpp"
#include "reference/pair_tracker.hpp"
#include "support/progress.hpp"

#include <optional>

namespace colisa {

/// The second may also be a region. Both are indices in a Frame.
using reference::MeetingPair;

/// Every pair that the referee does not find apart.
struct TruePairs {
    std::vector<MeetingPair> sorted;
    std::uint64_t borderline = 0; ///< How many of them are.
    double ms = 0;                ///< How long the referee took.
};

/// The referee for the frames of one timeline. For the frame after the last that it was asked
/// about, it judges only what has changed.
class FollowingReferee {
public:
    /// `changes` are from the step before. Throws Error if there are more pairs than a run may
    /// give.
    TruePairs pairsAt(std::uint32_t step, const colisa_scene& scene,
                      const std::optional<ChangeLists>& changes, Progress& progress);

private:
    reference::PairTracker m_tracker;
    std::optional<std::uint32_t> m_lastStep;
};

} // namespace colisa
