#pragma once

#include "reference/core.hpp"
#include "reference/referee.hpp"

namespace colisa::reference {

/// The distance from touching within which either answer is right, at coordinates of `magnitude`.
double toleranceAt(double magnitude, std::uint32_t precision);

/// Rules on any two shapes. The answer is Apart, Overlapping or Borderline, and never Touching.
Meeting judgeCores(const Core& first, const Core& second, std::uint32_t precision);

/// The same for two aabbs, far quicker.
Meeting judgeBoxes(const Core& first, const Core& second, std::uint32_t precision);

} // namespace colisa::reference
