// Holding a comparison's times against those of an earlier one.
#pragma once

#include "compare/comparison.hpp"

namespace colisa {

inline constexpr double defaultMaxSlowdown = 20; ///< Percent.

/// What is needed of an earlier comparison. Results from before hashes and yardsticks lack those.
struct Baseline {
    struct Entry {
        std::string name;
        std::vector<std::string> links;
        Timing ms;
        std::optional<Calibration> calibration;
    };

    std::string file;
    std::string sceneHash{};
    std::size_t shapes = 0;
    std::optional<std::uint64_t> referencePairs{};
    std::vector<RunSetting> settings{};
    std::string processor{};
    std::vector<Entry> entries{}; ///< Only those that have times.
};

/// Throws Error unless the baseline is of that scene, was run in the same way, and has one of those
/// chains. Returns notes on what makes it less sure.
std::vector<Message> checkBaseline(const Baseline& baseline, const std::string& sceneHash,
                                   const Scene& scene, const CompareOptions& options,
                                   const std::vector<Chain>& chains);

/// Gives each row that the baseline has too its change, and a finding if it is surely slower by
/// more than that many percent. Throws Error if the referee's counts show another scene.
void applyBaseline(const Baseline& baseline, double maxSlowdown, Comparison& comparison);

} // namespace colisa
