// How a chain's links answer all that they are asked but FindPairs. See protocol/messages.hpp.
#pragma once

#include "runner/worker/pipeline.hpp"

namespace colisa {

call::FindInRegions::Answers answer(const call::FindInRegions& regions, Pipeline& chain,
                                    const colisa_scene& scene);
call::FindContacts::Answers answer(const call::FindContacts& contacts, Pipeline& chain,
                                   const colisa_scene& scene);

/// This must follow a run.
Sketch sketchOf(std::span<Instance> links, const request::Draw& view);

std::vector<Decision> decisionsOn(std::span<Instance> links, const colisa_scene& scene,
                                  colisa_pair pair);

} // namespace colisa
