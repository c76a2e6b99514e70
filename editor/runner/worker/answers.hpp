// How a chain's links answer all that they are asked but FindPairs. See protocol/messages.hpp.
#pragma once

#include "runner/worker/own_index.hpp"
#include "runner/worker/pipeline.hpp"

namespace colisa {

// In regions.cpp.
call::FindInRegions::Answers answer(const call::FindInRegions& regions, Pipeline& chain,
                                    const colisa_scene& scene);

/// The shapes that a link's region query gives for the box, together with those near it that the
/// link is not asked about. They are sorted, and each comes once. `ownIndex` finds the second sort,
/// so it is needed only if the link is not shown the whole scene.
std::vector<std::uint32_t> shapesIn(const Aabb& box, const Instance& link,
                                    const std::optional<OwnIndex>& ownIndex);

// In hits.cpp, for rays and casts.
template <class Probe>
call::Hits answer(const call::FindHits<Probe>& asked, Pipeline& chain, const colisa_scene& scene);

// In measures.cpp, for distances and contacts.
template <class Value>
std::vector<Answer<Value>> answer(const call::MeasurePairs<Value>& asked, Pipeline& chain,
                                  const colisa_scene& scene);

// In drawings.cpp.

/// What the links draw of their volumes and cells. This must follow a run.
Sketch sketchOf(std::span<Instance> links, const request::Draw& view);

std::vector<Decision> decisionsOn(std::span<Instance> links, const colisa_scene& scene,
                                  colisa_pair pair);

} // namespace colisa
