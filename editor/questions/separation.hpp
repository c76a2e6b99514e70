// How far apart or how deep two shapes are. This explains rulings, and never makes one.
#pragma once

#include "scene/shape.hpp"

namespace colisa {

/// The gap between them; or, if they overlap, minus the move that parts them.
double separationOf(const Geometry& first, const Geometry& second);

} // namespace colisa
