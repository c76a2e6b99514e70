#pragma once

#include "shaping/rings.hpp"

namespace colisa {

/// The union of upright boxes, such as tiles or pixels. It is exact, and far quicker than a union
/// of any polygons. Parts that touch only at a corner stay apart, and no ring touches itself.
std::vector<Polygon> unionOfBoxes(std::span<const Aabb> boxes);

} // namespace colisa
