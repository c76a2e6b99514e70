// Which pairs of shapes meet?
#pragma once

#include "questions/asking.hpp"

namespace colisa {

struct IdPair {
    ShapeId a, b; ///< a < b
    auto operator<=>(const IdPair&) const = default;
};

IdPair idsOf(colisa_pair pair, const FlatScene& shapes);

/// Runs the chain. Throws WorkerFault for a pair that names no shape, or one shape twice.
std::vector<colisa_pair> runForPairs(Worker& worker, const FlatScene& shapes);

/// Throws WorkerFault for a pair that is repeated.
std::vector<IdPair> sortedIds(std::span<const colisa_pair> pairs, const FlatScene& shapes);

/// The chain's pairs, sorted and unjudged.
std::vector<IdPair> detectPairs(const ChainOnScene& asked);

} // namespace colisa
