// A worked solution to "write the OBB test".
#include <colisa/plugin.hpp>

namespace {

using colisa::Obb;
using colisa::Vec2;

/// Half the length of the box's shadow on a unit direction.
double reach(const Obb& box, Vec2 direction) {
    return box.half.x * std::abs(colisa::dot(box.axis, direction)) +
           box.half.y * std::abs(colisa::dot(colisa::perpendicular(box.axis), direction));
}

bool collide(const Obb& a, const Obb& b) {
    const auto separates = [&](Vec2 axis) {
        return std::abs(colisa::dot(b.center - a.center, axis)) > reach(a, axis) + reach(b, axis);
    };
    // If any line parts two convex polygons, then so does one along a side of one of them.
    return !separates(a.axis) && !separates(colisa::perpendicular(a.axis)) && !separates(b.axis) &&
           !separates(colisa::perpendicular(b.axis));
}

} // namespace

COLISA_PLUGIN(colisa::pairTest<collide>(
    {.name = "solution-obb", .summary = "Exercise: obb", .exactOn = COLISA_OBB}))
