// Making shapes touch exactly where they touch only to within rounding. Otherwise tiles of side
// 0.1, or turned boxes, would keep hairline cracks between them.
#pragma once

#include "shaping/rings.hpp"

namespace colisa {

/// Gives one value to the x coordinates that differ only by rounding, and likewise to the y.
void weldCoordinates(std::span<Polygon> polygons);

/// Where a vertex lies on an edge, to within rounding, adds it to that edge too.
void weldVerticesToEdges(std::span<Polygon> polygons);

} // namespace colisa
