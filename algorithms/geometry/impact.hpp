#pragma once

#include "geometry/outline.hpp"

namespace colisa {

/// How a shape is moving at one moment.
struct Movement {
    Vec2 pivot;
    Vec2 velocity;
    double spin;  ///< Radians a second.
    double reach; ///< Of its core from the pivot.
};

/// A time, at most `horizon`, within which two shapes that do not overlap cannot touch if they go
/// on moving so. It is 0 if they are within `margin` already.
///
/// Stepping by it is conservative advancement. It follows how each pair of edges is closing, and
/// not only their speed, so it takes few steps even for shapes that slide past each other very
/// closely.
double safeTimeStep(const Outline& a, const Movement& ofA, const Outline& b, const Movement& ofB,
                    double horizon, double margin);

} // namespace colisa
