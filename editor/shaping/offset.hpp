#pragma once

#include "shaping/rings.hpp"

namespace colisa {

/// How a grown outline goes round a corner. One that is sharper than 60 degrees is squared off.
enum class Corners : std::uint8_t { Sharp, Round };

/// The shape grown by that distance, or shrunk if it is negative. It may fall into several parts,
/// or vanish. A circle or a capsule stays one, and so does a box, unless it gets round corners.
std::vector<Geometry> offsetOf(const Geometry& geometry, double distance, Corners corners);

} // namespace colisa
