#pragma once

#include "geometry/outline.hpp"

namespace colisa {

/// How a shape is moving at one moment.
struct Movement {
    Vec2 pivot;
    Vec2 velocity;
    double spin;  ///< Radians a second.
    double reach; ///< The distance from the pivot to the farthest point of its core.
};

/// No point of one goes faster than this, as seen from the other.
inline double speedBetween(const Movement& a, const Movement& b) {
    return length(b.velocity - a.velocity) + std::abs(a.spin) * a.reach +
           std::abs(b.spin) * b.reach;
}

/// A time, at most `horizon`, within which two shapes that are apart cannot touch if they keep
/// moving as they are. It is 0 if they are already within `margin`.
///
/// Stepping by it until it vanishes is conservative advancement (Mirtich, 1996). The usual step is
/// the distance over the greatest closing speed. This one bounds the gap of each pair of edges by a
/// parabola instead, so it takes few steps even for shapes that slide closely past each other.
double safeTimeStep(const Outline& a, const Movement& ofA, const Outline& b, const Movement& ofB,
                    double horizon, double margin);

/// A time, at most `horizon`, for which their edges will surely stay within `margin` if they keep
/// moving as they are. None if they are not so now. It is never less than `shortest`.
std::optional<double> timeInContact(const Outline& a, const Movement& ofA, const Outline& b,
                                    const Movement& ofB, double horizon, double margin,
                                    double shortest);

/// Where shapes that have just come together touch, and the normal from `a` to `b` there. Their
/// edges must be within `margin`, and the movements those that brought them there.
colisa_contact contactOnArrival(const Outline& a, const Movement& ofA, const Outline& b,
                                const Movement& ofB, double margin);

} // namespace colisa
