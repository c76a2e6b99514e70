// What host and worker agree on about pairs.
#pragma once

#include <colisa/plugin.h>

#include <algorithm>
#include <cstdint>

namespace colisa {

/// The most pairs that a run may give: 400 MB of them.
inline constexpr std::uint64_t mostPairs = 50'000'000;

/// The same for a pair either way round. Keys sort by the lower index, then the higher.
inline std::uint64_t pairKey(colisa_pair pair) {
    return std::uint64_t{std::min(pair.a, pair.b)} << 32U | std::max(pair.a, pair.b);
}

/// Whether it names two different shapes of a scene that has `count`.
inline bool isValidPair(colisa_pair pair, std::uint32_t count) {
    return std::max(pair.a, pair.b) < count && pair.a != pair.b;
}

} // namespace colisa
