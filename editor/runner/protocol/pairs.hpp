// What host and worker agree on about pairs.
#pragma once

#include "common/pair_key.hpp"

namespace colisa {

/// The most pairs that a run may give: 400 MB of them.
inline constexpr std::uint64_t mostPairs = 50'000'000;

/// Whether it names two different shapes of a scene that has `count`.
inline bool isValidPair(colisa_pair pair, std::uint32_t count) {
    return std::max(pair.a, pair.b) < count && pair.a != pair.b;
}

/// Whether it names one of a scene's shapes and one of the probes, which are numbered after them.
inline bool isShapeAndProbe(colisa_pair pair, std::uint32_t shapes, std::size_t probes) {
    const auto [low, high] = std::minmax(pair.a, pair.b);
    return low < shapes && high >= shapes && high - shapes < probes;
}

} // namespace colisa
