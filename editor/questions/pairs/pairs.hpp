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

/// No polygon of the attacks has more.
inline constexpr std::uint32_t mostCornersChecked = 300;

// In attacks.cpp.
std::vector<Attack> pairAttacks(const Chain& chain, const Chain* index);

// In explanation.cpp.
Message describePairFault(const Fault& fault, const Frame& frame);

/// The pairs that it gives as examples come with their frames, but for frame 0 only if asked.
std::vector<Message> pairFindings(const Judgement& judgement, bool namesEveryFrame);

} // namespace colisa
