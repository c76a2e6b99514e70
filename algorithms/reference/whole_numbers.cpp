#include "reference/judge_pair.hpp"

#include <algorithm>
#include <bit>
#include <climits>
#include <cmath>

namespace colisa::reference {
namespace {

/// The exponent of the lowest set bit of a number other than zero.
int lowestBit(double value) {
    int exponent = 0;
    const auto digits =
        static_cast<std::uint64_t>(std::ldexp(std::frexp(std::abs(value), &exponent), 53));
    return exponent - 53 + std::countr_zero(digits);
}

} // namespace

Meeting judgeWholeNumbers(const colisa_shape& a, const colisa_shape& b, std::uint32_t precision) {
    if (((a.kind | b.kind) & ~(COLISA_AABB | COLISA_CIRCLE)) != 0) {
        return Meeting::Borderline;
    }
    int low = INT_MAX;
    int high = INT_MIN;
    for (const colisa_shape* shape : {&a, &b}) {
        for (const double value : {shape->a.x, shape->a.y, shape->b.x, shape->b.y, shape->radius}) {
            if (value != 0) {
                low = std::min(low, lowestBit(value));
                high = std::max(high, std::ilogb(value) + 1);
            }
        }
    }
    if (low == INT_MAX) { // every number is zero, so these are two points at the origin
        return Meeting::Touching;
    }
    // Beyond `range`, the squares in a sound formula would overflow or underflow.
    const int bits = precision == COLISA_SINGLE ? 10 : 24;
    const int range = precision == COLISA_SINGLE ? 60 : 500;
    if (high - low > bits || low < -range || high > range) {
        return Meeting::Borderline;
    }

    // Both kinds are a box with a radius round it: a circle's box is its centre.
    const auto whole = [&](double value) {
        return static_cast<std::int64_t>(std::ldexp(value, -low));
    };
    const std::int64_t gapX = std::max(whole(a.min.x - b.max.x), whole(b.min.x - a.max.x));
    const std::int64_t gapY = std::max(whole(a.min.y - b.max.y), whole(b.min.y - a.max.y));
    if (gapX < 0 && gapY < 0) {
        return Meeting::Overlapping;
    }
    const std::int64_t x = std::max<std::int64_t>(gapX, 0);
    const std::int64_t y = std::max<std::int64_t>(gapY, 0);
    const std::int64_t reach = whole(a.radius + b.radius);
    const std::int64_t excess = x * x + y * y - reach * reach;
    if (excess == 0) {
        return Meeting::Touching;
    }
    return excess < 0 ? Meeting::Overlapping : Meeting::Apart;
}

} // namespace colisa::reference
