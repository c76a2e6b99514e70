// Times chains against each other on one scene, without the referee.
#pragma once

#include "compare/comparison.hpp"
#include "helpers/detector_set.hpp"

namespace colisa::bench {

struct Runner {
    std::string chain;
    std::uint32_t threads = 1;
    bool isPeer = true; ///< A peer that is far behind another is not waited for.

    Timing ms{};                          ///< All zero if it was not waited for.
    std::vector<std::uint64_t> digests{}; ///< Of its pairs in every run, from the warm-up on.
    std::uint64_t bytes = 0;

    /// Whether it gave the other's pairs in every run that both made.
    bool agreesWith(const Runner& other) const {
        const auto [mine, theirs] = std::ranges::mismatch(digests, other.digests);
        return mine == digests.end() || theirs == other.digests.end();
    }
};

/// Each runs once to warm up, and then they take turns.
void race(test::DetectorSet& detectors, const Scene& scene, std::vector<Runner>& runners);

/// The same, with each turn on the scene's next frame.
void raceFrames(test::DetectorSet& detectors, const Scene& scene, std::vector<Runner>& runners);

} // namespace colisa::bench
