// Enclosing circles: the same however a shape turns, and loose round anything long.
#include "detectors/detectors.hpp"
#include "detectors/explaining.hpp"
#include "detectors/volume_detector.hpp"
#include "geometry/fit.hpp"

namespace colisa {
namespace {

void explainCircles(const Circle& a, const Circle& b, const Drawing& drawing) {
    drawing.step(
        Drawing::tr(
            "Each shape is replaced by the smallest circle round it. A's has radius %1, and B's "
            "%2. The longer and thinner a shape, the more empty space its circle holds."),
        {a.radius, b.radius});
    drawPair(a, b, drawing);
    const bool meet = overlap(a, b);
    drawing.step(meet ? Drawing::tr("The centres are %1 apart, and the radii add up to %2. That is "
                                    "enough to span the distance, so the circles meet.")
                      : Drawing::tr("The centres are %1 apart, and the radii add up to only %2, so "
                                    "the circles are apart."),
                 {length(b.center - a.center), a.radius + b.radius});
    drawPair(a, b, drawing);
    drawSpan(a.center, b.center, meet, drawing);
}

} // namespace

colisa_detector sphereDetector() {
    return detector<VolumeDetector<Circle, fitCircle, explainCircles>>(
        {.name = "sphere",
         .summary = Drawing::tr("The smallest enclosing circles meet"),
         .exactOn = COLISA_CIRCLE});
}

} // namespace colisa
