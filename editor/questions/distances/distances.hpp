// How far apart are two shapes, and where?
#pragma once

#include "questions/asking.hpp"

namespace colisa {

/// The chain's answer, unjudged; with colisa's own points, if it gives none. Throws Error if it
/// does not answer, and WorkerFault if its distance is negative or is no number.
Distance findDistance(const ChainOnScene& asked, const PairProbe& pair);

} // namespace colisa
