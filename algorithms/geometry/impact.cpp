#include "geometry/impact.hpp"

#include "geometry/closest.hpp"

namespace colisa {
namespace {

/// The first time t at which gap - closing t - acceleration t^2 / 2 is zero. Each sign of `closing`
/// uses the form of the quadratic formula that does not subtract nearly equal numbers.
double timeToClose(double gap, double closing, double acceleration) {
    const double root = std::hypot(closing, std::sqrt(2 * acceleration) * std::sqrt(gap));
    if (closing > 0) {
        return 2 * gap / (closing + root);
    }
    return acceleration > 0 ? (root - closing) / acceleration : HUGE_VAL;
}

Vec2 velocityOf(Vec2 point, const Movement& movement) {
    return movement.velocity + perpendicular(point - movement.pivot) * movement.spin;
}

/// The size of the point's centripetal acceleration.
double accelerationOf(Vec2 point, const Movement& movement) {
    return movement.spin * movement.spin * length(point - movement.pivot);
}

} // namespace

double safeTimeStep(const Outline& a, const Movement& ofA, const Outline& b, const Movement& ofB,
                    double horizon, double margin) {
    const double reach = a.radius() + b.radius();
    const double speed = length(ofB.velocity - ofA.velocity) + std::abs(ofA.spin) * ofA.reach +
                         std::abs(ofB.spin) * ofB.reach;
    double step = horizon;
    // Long outlines take short steps, so that only the edges near each other need be looked at.
    if (a.edgeCount() * b.edgeCount() > 1024 && speed > 0) {
        const double edgeLength = std::max(ofA.reach / static_cast<double>(a.edgeCount()),
                                           ofB.reach / static_cast<double>(b.edgeCount()));
        step =
            std::min(step, std::max(32 * edgeLength, std::min(ofA.reach, ofB.reach) / 256) / speed);
    }
    const double range = reach + speed * step + margin;
    forEachEdgePair(a, b, range, [&](const Segment& edgeOfA, const Segment& edgeOfB) {
        const Closest closest = closestPoints(edgeOfA, edgeOfB);
        const double gap = closest.distance - reach;
        // Two edges stay apart for as long as all their ends do along the normal between them.
        double time = HUGE_VAL;
        for (const Vec2 p : {edgeOfA.a, edgeOfA.b}) {
            for (const Vec2 q : {edgeOfB.a, edgeOfB.b}) {
                time = std::min(
                    time, timeToClose(std::max({dot(closest.normal, q - p) - reach, gap, 0.0}),
                                      dot(closest.normal, velocityOf(p, ofA) - velocityOf(q, ofB)),
                                      accelerationOf(p, ofA) + accelerationOf(q, ofB)));
            }
        }
        step = std::min(step, gap <= margin ? 0 : time);
    });
    return step;
}

} // namespace colisa
