// Having a chain's links draw their volumes, and explain their decisions.
#pragma once

#include "runner/worker/instance.hpp"

namespace colisa {

/// This must follow a run on the same scene.
Sketch sketchOf(std::span<Instance> links, const colisa_scene& scene, const request::Draw& view);

std::vector<Decision> decisionsOn(std::span<Instance> links, const colisa_scene& scene,
                                  colisa_pair pair);

} // namespace colisa
