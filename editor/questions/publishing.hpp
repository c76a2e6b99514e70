#pragma once

#include "questions/frame.hpp"
#include "runner/host/worker.hpp"

namespace colisa {

/// Hands the frame's shapes to the workers. The details, which COLISA_DETAILS describes, are slow
/// to write for a large scene, so they should go only where some link wants them.
void publish(const SharedScene& shared, const Frame& frame, bool withDetails);

} // namespace colisa
