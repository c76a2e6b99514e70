// Times chains against each other on one scene, without the referee.
#pragma once

#include "compare/comparison.hpp"
#include "helpers/detector_set.hpp"

namespace colisa::bench {

struct Runner {
    std::string chain;
    std::uint32_t threads = 1;
    bool isPeer = true; ///< A peer that is far behind another is not waited for.
    Call call{};

    Timing ms{};                          ///< All zero if it was not waited for.
    std::vector<std::uint64_t> digests{}; ///< Of its answers in every run, from the warm-up on.
    std::uint64_t bytes = 0;

    /// Whether it gave the other's answers in every run that both made.
    bool agreesWith(const Runner& other) const {
        const auto [mine, theirs] = std::ranges::mismatch(digests, other.digests);
        return mine == digests.end() || theirs == other.digests.end();
    }
};

/// Looks at a runner's answers after its warm-up, and says whether it may stay in the race.
using Scrutiny = std::function<bool(const Runner&, Worker&)>;

/// Each runs once to warm up, and then they take turns.
void race(test::DetectorSet& detectors, const Scene& scene, std::vector<Runner>& runners,
          const Scrutiny& admits = {});

/// The same, with each turn on the scene's next frame.
void raceFrames(test::DetectorSet& detectors, const Scene& scene, int frames,
                std::vector<Runner>& runners);

/// Whether each of the chain's detectors has been built.
bool isBuilt(const test::DetectorSet& detectors, const std::string& chain);

/// The quickest peer that has that first link, and whose chain ends so. It has no time if none ran.
Runner fastest(const std::vector<Runner>& runners, const char* start = "", const char* end = "");

} // namespace colisa::bench
