#include "geometry/distance.hpp"

#include "geometry/closest.hpp"

namespace colisa {

Distance distanceBetween(const Outline& a, const Outline& b) {
    const Closest closest = closestEdges(a, b, HUGE_VAL).value();
    const double gap = closest.distance - a.radius() - b.radius();
    const std::optional<Vec2> nested = closest.distance > 0 ? nestedPoint(a, b) : std::nullopt;
    if (gap <= 0 || nested) {
        const Vec2 point = withoutNegativeZeros(nested.value_or(middleOf(closest, a, b)));
        return {0, point, point};
    }
    return {gap, withoutNegativeZeros(closest.onA + closest.normal * a.radius()),
            withoutNegativeZeros(closest.onB - closest.normal * b.radius())};
}

} // namespace colisa
