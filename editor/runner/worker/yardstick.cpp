#include "runner/worker/yardstick.hpp"

#include "common/stopwatch.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

namespace colisa {
namespace {

struct YardstickBox {
    double left, bottom, right, top;
};

/// Makes some boxes, sorts them and sweeps them for overlaps, as a broad phase would. They fit in
/// the nearest cache, so little of a chain's own memory is pushed out.
std::uint32_t sweepBoxes(std::uint64_t& state) {
    const auto draw = [&] { // Knuth's linear congruential generator
        state = state * 6364136223846793005U + 1442695040888963407U;
        return static_cast<double>(state >> 40U) * 0x1p-24;
    };
    std::array<YardstickBox, 256> boxes{};
    for (YardstickBox& box : boxes) {
        const double x = 20 * draw();
        const double y = 20 * draw();
        box = {x, y, x + 0.5 + draw(), y + 0.5 + draw()};
    }
    std::ranges::sort(boxes, {}, &YardstickBox::left);
    std::uint32_t overlaps = 0;
    for (std::size_t one = 0; one < boxes.size(); ++one) {
        for (std::size_t other = one + 1;
             other < boxes.size() && boxes[other].left <= boxes[one].right; ++other) {
            if (boxes[other].bottom <= boxes[one].top && boxes[one].bottom <= boxes[other].top) {
                ++overlaps;
            }
        }
    }
    return overlaps;
}

} // namespace

double timeYardstick(double runMs) {
    constexpr double leastMs = 1;
    constexpr double longestRunMs = 20;
    std::uint64_t state = 1;
    [[maybe_unused]] volatile std::uint32_t overlaps = sweepBoxes(state); // to warm up
    std::vector<double> times;
    for (const Stopwatch whole; times.empty() || whole.ms() < leastMs;) {
        const Stopwatch run;
        double sweeps = 0;
        do {
            overlaps = sweepBoxes(state);
            ++sweeps;
        } while (run.ms() < std::min(runMs, longestRunMs));
        times.push_back(run.ms() / sweeps);
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace colisa
