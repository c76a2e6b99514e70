// Wrong on purpose: a separating-axis test that turns each box the wrong way, as a transposed
// rotation matrix does. It is right on upright boxes, so a quick try would not show it.
// `colisa check` and `colisa error-map` do.
#include <colisa/plugin.hpp>

namespace {

using colisa::Obb;
using colisa::Vec2;

Vec2 axisOf(const Obb& box) {
    return {box.axis.x, -box.axis.y}; // the bug: this should be box.axis itself
}

double reachAlong(const Obb& box, Vec2 direction) {
    return box.half.x * std::abs(colisa::dot(axisOf(box), direction)) +
           box.half.y * std::abs(colisa::cross(axisOf(box), direction));
}

bool collide(const Obb& a, const Obb& b) {
    const auto meetAlong = [&](Vec2 direction) {
        return std::abs(colisa::dot(b.center - a.center, direction)) <=
               reachAlong(a, direction) + reachAlong(b, direction);
    };
    return meetAlong(axisOf(a)) && meetAlong(colisa::perpendicular(axisOf(a))) &&
           meetAlong(axisOf(b)) && meetAlong(colisa::perpendicular(axisOf(b)));
}

} // namespace

COLISA_PLUGIN(colisa::pairTest<collide>({.name = "example-transposed",
                                         .summary = "Two obbs meet; wrong on purpose",
                                         .exactOn = COLISA_OBB}))
