#pragma once

#include "reference/core.hpp"
#include "reference/referee.hpp"

namespace colisa::reference {

/// How near to touching is too near to call, for shapes that reach `magnitude` from the origin.
double toleranceAt(double magnitude, std::uint32_t precision);

/// Apart, Overlapping, or Borderline.
Meeting judgeCores(const Core& first, const Core& second, std::uint32_t precision);

/// The same for two aabbs, far quicker.
Meeting judgeBoxes(const Core& first, const Core& second, std::uint32_t precision);

} // namespace colisa::reference
