#pragma once

#include <colisa/shapes.hpp>

#include <vector>

namespace colisa {

/// One ring that covers the same points as a polygon with holes, for a format that has none. A cut
/// of no width leads to each hole, so the ring touches itself along the cuts.
std::vector<Vec2> withHolesCutOpen(const PolygonView& polygon);

} // namespace colisa
