#pragma once

#include "shaping/rings.hpp"
#include "support/progress.hpp"

namespace colisa {

/// Drops vertices of the polygons and polylines, so that no outline moves by more than `tolerance`.
/// No outline comes to cross itself or another of these, and no ring vanishes. Any edges for which
/// `mustKeep` holds stay as they are.
std::vector<Geometry> simplified(std::vector<Geometry> shapes, double tolerance, Progress& progress,
                                 const std::function<bool(const Segment&)>& mustKeep = {});

} // namespace colisa
