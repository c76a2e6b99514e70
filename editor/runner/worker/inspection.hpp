// Asking a chain's links about more than pairs, through their extensions.
#pragma once

#include "runner/worker/instance.hpp"

namespace colisa {

// These two follow a run on the same scene.
Sketch sketchOf(std::span<Instance> links, const colisa_scene& scene, const request::Draw& view);
std::vector<colisa_contact> contactsOf(std::span<Instance> links, const colisa_scene& scene,
                                       std::span<const colisa_pair> pairs);

std::vector<Decision> decisionsOn(std::span<Instance> links, const colisa_scene& scene,
                                  colisa_pair pair);

/// The last shape is the box of a region query.
std::vector<colisa_pair> pairsWithLastShape(std::span<Instance> links, const colisa_scene& scene);

} // namespace colisa
