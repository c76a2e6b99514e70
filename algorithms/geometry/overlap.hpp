// Whether any two shapes share a point.
#pragma once

#include "geometry/outline.hpp"
#include "geometry/overlap_basic.hpp"

namespace colisa {

/// The general test, for any pair of kinds. Build a long outline once to test it against many.
bool overlap(const Outline& a, const Outline& b);

/// The quickest test for that pair of kinds.
bool overlap(const ShapeView& a, const ShapeView& b);

} // namespace colisa
