#pragma once

#include "geometry/outline.hpp"

#include <colisa/probes.hpp>

namespace colisa {

/// The gap between two shapes, and its two ends. If they meet it is 0, at a point that is in both.
Distance distanceBetween(const Outline& a, const Outline& b);

} // namespace colisa
