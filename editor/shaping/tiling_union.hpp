#pragma once

#include "shaping/rings.hpp"

namespace colisa {

/// The union of polygons that fit together as tiles do, found by dropping the edges that they
/// share. Each must have a vertex wherever another's lies on its edge.
///
/// If the polygons overlap, there is no result, or else one whose rings cross or whose polygons
/// overlap. So a result that is valid is right.
std::optional<std::vector<Polygon>> unionOfTiling(std::span<const Polygon> polygons);

} // namespace colisa
