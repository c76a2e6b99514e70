// Capsules: tight round long and rounded shapes, and loose at the ends of square ones.
#include "detectors/detectors.hpp"
#include "detectors/explaining.hpp"
#include "detectors/volume_detector.hpp"
#include "geometry/closest.hpp"
#include "geometry/fit.hpp"

namespace colisa {
namespace {

void explainCapsules(const Capsule& a, const Capsule& b, const Drawing& drawing) {
    const auto drawBoth = [&] {
        drawPair(a, b, drawing);
        drawPair(Capsule{a.a, a.b, 0}, Capsule{b.a, b.b, 0}, drawing);
    };
    drawing.step(Drawing::tr("Each shape is replaced by a capsule: all the points within a radius "
                             "of a segment. A's radius is %1, and B's %2."),
                 {a.radius, b.radius});
    drawBoth();
    const Closest closest = closestPoints({a.a, a.b}, {b.a, b.b});
    const bool meet = overlap(a, b);
    drawing.step(
        meet ? Drawing::tr("The segments' closest points are %1 apart, and the radii add up to %2. "
                           "That is enough to span the distance, so the capsules meet.")
             : Drawing::tr("The segments' closest points are %1 apart, and the radii add up to "
                           "only %2, so the capsules are apart."),
        {closest.distance, a.radius + b.radius});
    drawBoth();
    drawSpan(closest.onA, closest.onB, meet, drawing);
}

} // namespace

colisa_detector capsuleDetector() {
    return detector<VolumeDetector<Capsule, fitCapsule, explainCapsules>>(
        {.name = "capsule",
         .summary = Drawing::tr("The fitted capsules meet"),
         .exactOn = COLISA_CAPSULE | COLISA_CIRCLE});
}

} // namespace colisa
