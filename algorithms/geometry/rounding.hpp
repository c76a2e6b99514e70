// Rounding outward, so that a volume always holds its shape.
#pragma once

#include <colisa/vec2.hpp>

#include <limits>

namespace colisa {

inline constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// What rounding took from `sum`, the computed a + b. Exact (Knuth's two-sum).
constexpr double sumError(double a, double b, double sum) {
    const double fromB = sum - a;
    return (a - (sum - fromB)) + (b - fromB);
}

/// a + b, never less, and exact whenever the sum is a double.
inline double addUp(double a, double b) {
    const double sum = a + b;
    return sum + (sumError(a, b, sum) > 0 ? std::abs(sum) * epsilon : 0.0);
}

/// a + b, never more, and exact whenever the sum is a double.
inline double addDown(double a, double b) {
    const double sum = a + b;
    return sum - (sumError(a, b, sum) < 0 ? std::abs(sum) * epsilon : 0.0);
}

inline double magnitude(Vec2 v) {
    return std::max(std::abs(v.x), std::abs(v.y));
}

/// More than the error of a handful of operations on something of that size at that place.
inline double slack(Vec2 place, double size) {
    return 8 * epsilon * std::max(magnitude(place) + size, std::numeric_limits<double>::min());
}

} // namespace colisa
