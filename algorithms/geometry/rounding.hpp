// The size of rounding errors, by which a volume grows so that it always holds its shape.
#pragma once

#include <colisa/bounds.hpp>

namespace colisa {

inline double magnitude(Vec2 v) {
    return std::max(std::abs(v.x), std::abs(v.y));
}

/// More than the error of a handful of operations on something of that size at that place.
inline double slack(Vec2 place, double size) {
    return 8 * epsilon * std::max(magnitude(place) + size, std::numeric_limits<double>::min());
}

} // namespace colisa
