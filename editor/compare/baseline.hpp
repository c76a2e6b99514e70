// Holding a comparison's times against those of an earlier one.
#pragma once

#include "compare/comparison.hpp"

namespace colisa {

inline constexpr double defaultMaxSlowdown = 20; ///< Percent.

/// What is needed of an earlier comparison. A file from an old release may have no hash of its
/// scene and no yardstick times.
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

/// Sets `change` in each row that the baseline also has, and adds a finding if the row is surely
/// slower by more than `maxSlowdown` percent. Throws Error if the referee's counts show that the
/// baseline is of another scene.
void applyBaseline(const Baseline& baseline, double maxSlowdown, Comparison& comparison);

} // namespace colisa
