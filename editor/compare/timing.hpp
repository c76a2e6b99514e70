#pragma once

#include <vector>

namespace colisa {

/// Milliseconds: the median of some samples, and their lower and upper quartiles.
struct Timing {
    double median = 0;
    double low = 0;
    double high = 0;

    /// Then the two are too close to call.
    bool overlaps(const Timing& other) const { return low <= other.high && other.low <= high; }
};

/// To three digits, beyond which a timing is noise. All zero for no samples.
Timing summarise(std::vector<double> samples);

} // namespace colisa
