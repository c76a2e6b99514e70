// When two moving shapes touch and part, found continuously, with spin and bounces.
#pragma once

#include "scene/moving_shape.hpp"
#include "support/progress.hpp"

namespace colisa {

bool meetAt(const MovingShape& a, const MovingShape& b, double time);

/// The first time from `from` to `to` at which they touch.
std::optional<double> firstTouch(const MovingShape& a, const MovingShape& b, double from, double to,
                                 Progress& progress);

/// For shapes that touch at `from`: a time at which they are apart again, before they next touch.
/// None if they stay together until `to`. A parting may go unseen if it is over before they have
/// moved by a hundredth of the smaller one's size.
std::optional<double> parting(const MovingShape& a, const MovingShape& b, double from, double to,
                              Progress& progress);

/// At a time that `firstTouch` gave: a point in both, and the normal from `a` to `b`. For shapes
/// that overlap from the start, the normal is that of the least move that parts them.
colisa_contact contactAt(const MovingShape& a, const MovingShape& b, double time);

} // namespace colisa
