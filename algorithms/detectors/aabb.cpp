// Axis-aligned bounds: the cheapest test, and loose round anything long that lies at a slant.
#include "detectors/detectors.hpp"
#include "detectors/explaining.hpp"
#include "detectors/volume_detector.hpp"

namespace colisa {
namespace {

void explainBounds(const Aabb& a, const Aabb& b, const Drawing& drawing) {
    drawing.step(Drawing::tr("Each shape is replaced by its bounds. Two such boxes meet only if "
                             "their intervals overlap in x and also in y."));
    drawPair(a, b, drawing);
    for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
        const Interval first = intervalOf(corners(a), axis);
        const Interval second = intervalOf(corners(b), axis);
        const bool apart = gapBetween(first, second) > 0;
        const char* const onX =
            apart ? Drawing::tr("In x, A runs from %1 to %2, and B from %3 to %4. There is a gap, "
                                "so the bounds are apart and y need not be tried.")
                  : Drawing::tr("In x, A runs from %1 to %2, and B from %3 to %4. They overlap, so "
                                "y must decide.");
        const char* const onY =
            apart ? Drawing::tr("In y, A runs from %1 to %2, and B from %3 to %4. There is a gap, "
                                "so the bounds are apart.")
                  : Drawing::tr("In y, A runs from %1 to %2, and B from %3 to %4. They overlap "
                                "here too, so the bounds meet.");
        drawing.step(axis.x == 1 ? onX : onY, {first.low, first.high, second.low, second.high});
        drawPair(a, b, drawing);
        drawProjections(corners(a), corners(b), axis, drawing);
        if (apart) {
            return;
        }
    }
}

} // namespace

colisa_detector aabbDetector() {
    return detector<VolumeDetector<Aabb, bounds, explainBounds>>(
        {.name = "aabb",
         .summary = Drawing::tr("The axis-aligned bounds meet"),
         .exactOn = COLISA_AABB});
}

} // namespace colisa
