#pragma once

#include "geometry/outline.hpp"

#include <colisa/probes.hpp>

namespace colisa {

/// Where a ray first meets a shape. Touching counts, as it does for pairs. From inside the shape,
/// or from its edge, t is 0 and the normal is zero.
std::optional<Hit> rayHit(const Outline& shape, const Ray& ray);

} // namespace colisa
