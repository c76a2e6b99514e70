// Making one figure of many samples, and telling whether two figures really differ.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace colisa {

/// A process has one layout of memory, which can make all of its runs a tenth slower. So a chain is
/// timed in several. If two chains are alike, the chance that all seven of one beat all seven of
/// the other is 2 in C(14, 7), or 1 in 1,716.
inline constexpr std::size_t usualProcesses = 7;

/// Milliseconds: the median of some samples, and their spread.
struct Timing {
    double median = 0;
    double low = 0;
    double high = 0;
    std::size_t processes = usualProcesses; ///< That the samples came from.

    /// Whether the two spreads overlap, which makes the times too close to call. If either comes
    /// from fewer processes than usual, spreads that are only a little apart count as overlapping
    /// too.
    bool overlaps(const Timing& other) const;
};

/// The spread is from the lower quartile to the upper. Figures have three digits, beyond which a
/// timing is noise. All zero for no samples.
Timing summarise(std::vector<double> samples);

/// The same, with the spread widened to hold each process's own median.
Timing summariseProcesses(const std::vector<std::vector<double>>& samplesByProcess);

/// What the slow frames cost, which a median hides and a player feels.
struct Spikes {
    double p99 = 0; ///< No more than one frame in a hundred took longer.
    double worst = 0;
    std::int64_t worstFrame = 0; ///< Its number.
};

/// From the number and the time of each frame. There must be one.
Spikes spikesAmong(std::vector<std::pair<std::int64_t, double>> frames);

/// What makes a median comparable with one from another day, when the machine had another speed.
struct Calibration {
    double yardstickMs = 0; ///< What a fixed piece of work took, in the same processes.

    /// The median over the yardstick may be out by this factor, either way.
    double doubt = 1;
};

/// From a chain's median, and its time over the yardstick's in each process.
Calibration calibrate(double medianMs, std::vector<double> ratios);

} // namespace colisa
