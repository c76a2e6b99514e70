#include "detectors/explaining.hpp"

#include "geometry/overlap_basic.hpp"

namespace colisa {

Interval intervalOf(std::span<const Vec2> points, Vec2 axis) {
    Interval interval{HUGE_VAL, -HUGE_VAL};
    for (const Vec2 point : points) {
        interval = {std::min(interval.low, dot(point, axis)),
                    std::max(interval.high, dot(point, axis))};
    }
    return interval;
}

void drawSpan(Vec2 onA, Vec2 onB, bool meet, const Drawing& drawing) {
    drawing.line(onA, onB, meet ? COLISA_JOINING : COLISA_PARTING);
    drawing.point(onA, COLISA_FIRST);
    drawing.point(onB, COLISA_SECOND);
}

void drawProjections(std::span<const Vec2> a, std::span<const Vec2> b, Vec2 axis,
                     const Drawing& drawing) {
    // Any axis is drawn below or to the left of the shapes.
    axis = axis.x - axis.y > 0 ? axis : -axis;
    const Vec2 up = perpendicular(axis);
    const auto at = [&](double along, double height) { return axis * along + up * height; };
    const Interval first = intervalOf(a, axis);
    const Interval second = intervalOf(b, axis);
    const double bottom = std::min(intervalOf(a, up).low, intervalOf(b, up).low);
    const double top = std::max(intervalOf(a, up).high, intervalOf(b, up).high);
    const Interval both{std::min(first.low, second.low), std::max(first.high, second.high)};
    const double unit = std::max(both.high - both.low, top - bottom) / 30;
    const double level = bottom - 4 * unit;

    drawing.line(at(both.low - 3 * unit, level), at(both.high + 3 * unit, level), COLISA_CELL);
    const auto drawShadow = [&](std::span<const Vec2> points, Interval shadow, double height,
                                std::uint32_t role) {
        for (const Vec2 point : points) {
            if (const double along = dot(point, axis);
                along == shadow.low || along == shadow.high) {
                drawing.line(point, at(along, height), COLISA_GUIDE);
            }
        }
        drawing.line(at(shadow.low, height), at(shadow.high, height), role);
    };
    drawShadow(a, first, level + unit, COLISA_FIRST);
    drawShadow(b, second, level - unit, COLISA_SECOND);

    const Interval between{std::min(first.high, second.high), std::max(first.low, second.low)};
    const bool apart = gapBetween(first, second) > 0;
    drawing.line(at(between.low, level), at(between.high, level),
                 apart ? COLISA_PARTING : COLISA_JOINING);
    if (apart) {
        drawing.line(at((between.low + between.high) / 2, level),
                     at((between.low + between.high) / 2, top + 2 * unit), COLISA_PARTING);
    }
}

void explainLeafTest(const Aabb& a, const Aabb& b, const Drawing& drawing) {
    drawing.step(
        overlap(a, b)
            ? Drawing::tr(
                  "The tree has not parted them, so their own bounds are compared. Those meet.")
            : Drawing::tr("The tree leaves it to their own bounds, and those are apart."));
    drawPair(a, b, drawing);
}

} // namespace colisa
