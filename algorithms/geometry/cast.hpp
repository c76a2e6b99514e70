#pragma once

#include "geometry/ray.hpp"

namespace colisa {

/// How far `mover` can travel by `move` before it presses into `still`, and the normal of `still`
/// there. Sliding along it, grazing it or leaving it is no hit. If they overlap from the start, by
/// more than rounding, t is 0 and the normal is zero.
std::optional<Hit> castHit(const Outline& mover, const Outline& still, Vec2 move);

} // namespace colisa
