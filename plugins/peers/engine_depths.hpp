// How Box2D's and Chipmunk's narrow phases get the depth of a contact.
#pragma once

#include "geometry/outline.hpp"

#include <colisa/questions.hpp>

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

/// Adds a parameter that chooses between `depthAlong`, which is what the referee expects, and the
/// engine's own depth, which takes no extra time.
class EngineDepths {
public:
    static constexpr std::array<Parameter, 1> parameters{{
        {"own-depth",
         Drawing::tr(
             "1 for the depth at the engine's own points; 0 to measure it along its normal"),
         0, 0, 1, 1},
    }};

    void configure(std::string_view /*name*/, double value) { m_takesOwn = value != 0; }

protected:
    double depthOf(const Shapes& shapes, Pair pair, Vec2 normal, double own) const {
        return m_takesOwn ? own
                          : depthAlong(normal, Outline(shapes[pair.a]), Outline(shapes[pair.b]));
    }

private:
    bool m_takesOwn = false;
};

} // namespace colisa
