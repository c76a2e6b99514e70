#include "compare/timing.hpp"

#include "support/numbers.hpp"

#include <algorithm>
#include <cmath>

namespace colisa {
namespace {

double medianOfSorted(const std::vector<double>& values) {
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

} // namespace

bool Timing::overlaps(const Timing& other) const {
    const std::size_t fewest = std::min(processes, other.processes);
    const double margin = fewest < 3 ? 1.6 : 1.25;
    const double gap = fewest < usualProcesses ? margin : 1;
    return low <= other.high * gap && other.low <= high * gap;
}

Timing summarise(std::vector<double> samples) {
    if (samples.empty()) {
        return {};
    }
    std::ranges::sort(samples);
    const std::size_t last = samples.size() - 1;
    // The quartiles round outward, so that few samples give a wide spread and not a false win.
    return {.median = roundedTo(3, medianOfSorted(samples)),
            .low = roundedTo(3, samples[last / 4]),
            .high = roundedTo(3, samples[last - last / 4])};
}

Timing summariseProcesses(const std::vector<std::vector<double>>& samplesByProcess) {
    std::vector<double> all;
    for (const std::vector<double>& samples : samplesByProcess) {
        all.insert(all.end(), samples.begin(), samples.end());
    }
    Timing timing = summarise(all);
    timing.processes = samplesByProcess.size();
    for (const std::vector<double>& samples : samplesByProcess) {
        const double median = summarise(samples).median;
        timing.low = std::min(timing.low, median);
        timing.high = std::max(timing.high, median);
    }
    return timing;
}

Spikes spikesAmong(std::vector<std::pair<std::int64_t, double>> frames) {
    std::ranges::stable_sort(frames, std::greater(),
                             [](const auto& frame) { return frame.second; });
    return {.p99 = roundedTo(3, frames.at(frames.size() / 100).second),
            .worst = roundedTo(3, frames.front().second),
            .worstFrame = frames.front().first};
}

Calibration calibrate(double medianMs, std::vector<double> ratios) {
    std::ranges::sort(ratios);
    const std::size_t last = ratios.size() - 1;
    const double middle = medianOfSorted(ratios);
    // The doubt is how far the processes reach to either side of their median, once up to a third
    // have been dropped from each end.
    const std::size_t third = last / 3;
    const double scatter = std::sqrt(ratios[last - third] / ratios[third]);
    const double doubt = ratios.size() < 3 ? std::max(scatter, 1.1) : scatter;
    return {roundedTo(4, medianMs / middle), roundedTo(3, doubt)};
}

} // namespace colisa
