// Which pairs of shapes meet?
#pragma once

#include "questions/asking.hpp"
#include "questions/shape_maker.hpp"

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

/// The most corners that a polygon has in any attack.
inline constexpr std::uint32_t mostCornersChecked = 300;

// In attacks.cpp.
std::vector<Attack> pairAttacks(const Chain& chain, const Chain* index);

// In explanation.cpp.
Message describePairFault(const Fault& fault, const Frame& frame);

/// A sentence for each sort of wrong pair, with examples. Each example names its frame, but frame 0
/// is named only if `namesEveryFrame`.
std::vector<Message> pairFindings(const Judgement& judgement, bool namesEveryFrame);

} // namespace colisa
