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

/// Where the segment is after a short `time`, which may be negative.
Segment movedOn(const Segment& segment, const Movement& movement, double time) {
    return {segment.a + velocityOf(segment.a, movement) * time,
            segment.b + velocityOf(segment.b, movement) * time};
}

} // namespace

double safeTimeStep(const Outline& a, const Movement& ofA, const Outline& b, const Movement& ofB,
                    double horizon, double margin) {
    const double reach = a.radius() + b.radius();
    const double speed = speedBetween(ofA, ofB);
    double step = horizon;
    // With a long outline, the step is kept so short that few edges are in range of each other.
    if (std::max(a.edgeCount(), b.edgeCount()) > longOutline && speed > 0) {
        const double edgeLength = std::max(ofA.reach / static_cast<double>(a.edgeCount()),
                                           ofB.reach / static_cast<double>(b.edgeCount()));
        const double stride = std::max(8 * edgeLength, std::min(ofA.reach, ofB.reach) / 256);
        const double gap = closestEdges(a, b, HUGE_VAL).value().distance - reach - margin;
        if (gap > stride) {
            return std::min(horizon, gap / speed);
        }
        step = std::min(horizon, stride / speed);
    }
    double range = reach + speed * step + margin;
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
        range = reach + speed * step + margin;
    });
    return step;
}

std::optional<double> timeInContact(const Outline& a, const Movement& ofA, const Outline& b,
                                    const Movement& ofB, double horizon, double margin,
                                    double shortest) {
    const double reach = a.radius() + b.radius() + margin;
    const double speed = speedBetween(ofA, ofB);
    const bool goStraight = ofA.spin * ofA.reach == 0 && ofB.spin * ofB.reach == 0;
    std::optional<double> longest;
    forEachEdgePair(a, b, reach, [&](const Segment& edgeOfA, const Segment& edgeOfB) {
        const double distance = closestPoints(edgeOfA, edgeOfB).distance;
        if (distance > reach) {
            return;
        }
        const double depth =
            reach + (distance > 0 ? -distance : nearestEndDistance(edgeOfA, edgeOfB));
        double time = std::max(longest.value_or(shortest), speed > 0 ? depth / speed : horizon);
        // Without spin, two edges that meet at two times meet all the while between them.
        while (goStraight && time < horizon &&
               segmentsWithin(movedOn(edgeOfA, ofA, 2 * time), movedOn(edgeOfB, ofB, 2 * time),
                              reach)) {
            time *= 2;
        }
        longest = std::max(shortest, std::min(time, horizon));
    });
    return longest;
}

colisa_contact contactOnArrival(const Outline& a, const Movement& ofA, const Outline& b,
                                const Movement& ofB, double margin) {
    // Edges that touch have no direction between them, but a moment earlier they had.
    const double clearGap = 1e6 * margin;
    const double speed = speedBetween(ofA, ofB);
    const double moment = speed > 0 ? clearGap / speed : 0;
    const double reach = closestEdges(a, b, HUGE_VAL).value().distance + 2 * margin;
    double nearest = HUGE_VAL;
    colisa_contact contact{};
    forEachEdgePair(a, b, reach, [&](const Segment& edgeOfA, const Segment& edgeOfB) {
        const Closest now = closestPoints(edgeOfA, edgeOfB);
        const Closest earlier =
            closestPoints(movedOn(edgeOfA, ofA, -moment), movedOn(edgeOfB, ofB, -moment));
        if (now.distance <= reach && earlier.distance < nearest) {
            nearest = earlier.distance;
            contact = {middleOf(now, a, b), (now.distance > clearGap ? now : earlier).normal, 0};
        }
    });
    return contact;
}

} // namespace colisa
