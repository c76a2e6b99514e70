#pragma once

#include "host/chain.hpp"
#include "scene/scene.hpp"

namespace colisa {

struct IdPair {
    ShapeId a, b; ///< a < b
    auto operator<=>(const IdPair&) const = default;
};

/// One chain's pairs at one moment, sorted. The referee is not asked. Throws WorkerFault if the
/// chain fails, repeats a pair or names no shape, and a plain Error if there are too many pairs.
std::vector<IdPair> detectPairs(const Scene& scene, const Chain& chain, double time, double timeout,
                                Progress& progress);

} // namespace colisa
