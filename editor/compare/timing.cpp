#include "compare/timing.hpp"

#include "support/numbers.hpp"

#include <algorithm>

namespace colisa {

Timing summarise(std::vector<double> samples) {
    if (samples.empty()) {
        return {};
    }
    std::ranges::sort(samples);
    const std::size_t last = samples.size() - 1;
    // The quartiles round outward, so that few samples give a wide spread and not a false win.
    return {.median = roundedTo(3, (samples[last / 2] + samples[(last + 1) / 2]) / 2),
            .low = roundedTo(3, samples[last / 4]),
            .high = roundedTo(3, samples[last - last / 4])};
}

} // namespace colisa
