// Which shapes meet a box?
#pragma once

#include "questions/asking.hpp"

namespace colisa {

/// Those of the shapes that the chain reports which do meet the box. Static shapes and ignored
/// layers are found like any others.
std::vector<Slot> queryRegion(const ChainOnScene& asked, const Aabb& box);

} // namespace colisa
