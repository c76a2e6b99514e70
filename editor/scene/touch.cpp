#include "scene/touch.hpp"

#include "geometry/contact.hpp"
#include "scene/roles.hpp"

namespace colisa {

bool isSunkIn(const Outline& one, const Outline& other) {
    const Aabb& own = one.bounds();
    const Aabb& others = other.bounds();
    const double depth = roundingBetween(one, other) +
                         1e-3 * std::min(magnitude(sizeOf(own)), magnitude(sizeOf(others)));
    // For most resting shapes, the bounds alone show that the overlap is too shallow.
    return moveThatParts(own, others) > depth && isSunk(one, other, depth);
}

Touch touchBetween(const Scene& scene, Slot a, Slot b, OutlineCache& outlines) {
    const ShapeView first = viewOf(scene[a].geometry);
    const ShapeView second = viewOf(scene[b].geometry);
    if (!outlines.overlap(toInteger(a), first, toInteger(b), second)) {
        return Touch::Apart;
    }
    if (hasRole(scene[a], sensorKey) || hasRole(scene[b], sensorKey)) {
        return Touch::Resting;
    }
    const auto judge = [](const Outline& one, const Outline& other) {
        return isSunkIn(one, other) ? Touch::Sunk : Touch::Resting;
    };
    return outlines.with(toInteger(a), first, toInteger(b), second, judge);
}

} // namespace colisa
