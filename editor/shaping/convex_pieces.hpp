#pragma once

#include "shaping/rings.hpp"
#include "support/progress.hpp"

namespace colisa {

/// Few convex pieces that cover the polygon's area, each anticlockwise and with from 3 to
/// `mostVertices` vertices. Throws Error if it cannot be cut.
std::vector<Polygon> convexPiecesOf(const Polygon& polygon, std::size_t mostVertices,
                                    Progress& progress);

} // namespace colisa
