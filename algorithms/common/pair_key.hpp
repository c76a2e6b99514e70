#pragma once

#include <colisa/plugin.h>

#include <algorithm>
#include <cstdint>

namespace colisa {

/// One number for a pair, the same either way round. Keys sort by the lower index, then the higher.
inline std::uint64_t pairKey(colisa_pair pair) {
    return std::uint64_t{std::min(pair.a, pair.b)} << 32U | std::max(pair.a, pair.b);
}

} // namespace colisa
