#pragma once

#include "runner/host/worker.hpp"
#include "scene/flat_scene.hpp"

namespace colisa {

/// Hands `shapes`, which were made from `scene`, to the workers. The details, which COLISA_DETAILS
/// describes, are slow to write for a large scene, so they go only where some link wants them.
void publish(const SharedScene& shared, const FlatScene& shapes, const Scene& scene,
             bool withDetails);

} // namespace colisa
