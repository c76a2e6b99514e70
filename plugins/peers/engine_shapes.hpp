// What Box2D's and Chipmunk's narrow phases have in common.
#pragma once

#include "geometry/outline.hpp"

#include <colisa/probes.hpp>

namespace colisa {

/// An engine gives depths only at its clipped points, which need not be the deepest. This is how
/// far `b` must move along the engine's normal to leave `a`. Both are convex.
inline double depthAlong(Vec2 normal, const Outline& a, const Outline& b) {
    const Vec2 origin = a.points().front();
    const auto reach = [origin](const Outline& outline, Vec2 direction) {
        double farthest = -HUGE_VAL;
        for (const Vec2 point : outline.points()) {
            farthest = std::max(farthest, dot(point - origin, direction));
        }
        return farthest + outline.radius();
    };
    return std::max(0.0, reach(a, normal) + reach(b, -normal));
}

} // namespace colisa
