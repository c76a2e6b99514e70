#pragma once

#include "shaping/rings.hpp"
#include "support/progress.hpp"

namespace colisa {

/// Cuts a tidied polygon into convex faces, with any number of vertices. No ring of it may touch
/// itself. Throws Error if it has detail as fine as rounding, which leaves no room for a cut.
std::vector<Ring> convexFacesOf(Polygon polygon, Progress& progress);

} // namespace colisa
