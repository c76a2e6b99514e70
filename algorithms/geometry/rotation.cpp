#include "geometry/rotation.hpp"

#include "geometry/bounds.hpp"

#include <numbers>

namespace colisa {

Vec2 unitAxis(double degrees) {
    // Whole quarter turns are taken off first, which is exact in degrees but not in radians.
    int quarters = 0;
    const double radians = std::remquo(degrees, 90.0, &quarters) * (std::numbers::pi / 180);
    Vec2 axis{std::cos(radians), std::sin(radians)};
    for (int turn = 0; turn < (quarters & 3); ++turn) {
        axis = perpendicular(axis);
    }
    return withoutNegativeZeros(axis);
}

double angleOf(Vec2 v) {
    return std::atan2(v.y, v.x) / std::numbers::pi * 180;
}

} // namespace colisa
