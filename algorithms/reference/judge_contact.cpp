#include "reference/referee.hpp"

#include "reference/judge_pair.hpp"

#include <colisa/shapes.hpp>

#include <numbers>

namespace colisa::reference {

ContactFlaw judgeContact(const colisa_scene& scene, colisa_pair pair, const colisa_contact& contact,
                         double slack, PointRule rule) {
    constexpr double largest = 1e30;
    const Core first(scene, pair.a);
    const auto meetingWith = [&](const Core& other) {
        return judgeCores(first, other, COLISA_DOUBLE);
    };
    const bool inRange = std::abs(contact.point.x) < largest && std::abs(contact.point.y) < largest;
    if (!inRange) {
        return ContactFlaw::Position;
    }
    const colisa_shape circle = flatten(Circle{contact.point, slack});
    colisa_scene circleAlone{};
    circleAlone.shapes = &circle;
    const double depth = contact.depth < largest ? std::max(contact.depth, 0.0) : 0;
    const auto spot = [&](bool isInside) { return Core(circleAlone, 0, {}, isInside ? 0 : depth); };
    if (meetingWith(spot(rule.inFirst)) == Meeting::Apart ||
        judgeCores(spot(rule.inSecond), Core(scene, pair.b), COLISA_DOUBLE) == Meeting::Apart) {
        return ContactFlaw::Position;
    }
    if (!(std::abs(std::hypot(contact.normal.x, contact.normal.y) - 1) < 1e-4)) {
        return ContactFlaw::Normal;
    }
    const Vec2 move = contact.normal * contact.depth;
    if (!(contact.depth < largest) ||
        meetingWith(Core(scene, pair.b, move, slack)) == Meeting::Apart) {
        return ContactFlaw::Depth;
    }

    // They must be apart now, or be parted by a nudge of the slack's length in some direction.
    constexpr int directions = 72;
    bool parted = meetingWith(Core(scene, pair.b, move)) != Meeting::Overlapping;
    for (int turn = 0; turn < directions && !parted; ++turn) {
        const double angle = 2 * std::numbers::pi * turn / directions;
        const Vec2 nudge =
            contact.normal * std::cos(angle) + perpendicular(contact.normal) * std::sin(angle);
        parted = meetingWith(Core(scene, pair.b, move + nudge * slack)) != Meeting::Overlapping;
    }
    return parted ? ContactFlaw::None : ContactFlaw::Depth;
}

} // namespace colisa::reference
