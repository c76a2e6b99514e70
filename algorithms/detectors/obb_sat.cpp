// Oriented boxes and the separating axis test: tight at any angle, and loose round curves.
#include "detectors/detectors.hpp"
#include "detectors/explaining.hpp"
#include "detectors/volume_detector.hpp"
#include "geometry/fit.hpp"

namespace colisa {
namespace {

void explainBoxes(const Obb& a, const Obb& b, const Drawing& drawing) {
    drawing.step(Drawing::tr("Each shape is replaced by its least-area box. If any line parts two "
                             "boxes, one parallel to a side does. So each of the four side "
                             "directions is tried as an axis, on which both boxes cast a shadow."));
    drawPair(a, b, drawing);
    double number = 0;
    for (const Vec2 axis : {a.axis, perpendicular(a.axis), b.axis, perpendicular(b.axis)}) {
        const double distance = std::abs(dot(b.center - a.center, axis));
        const double reachOfA = reachAlong(a, axis);
        const double reachOfB = reachAlong(b, axis);
        const bool apart = distance > reachOfA + reachOfB && !overlap(a, b);
        drawing.step(
            apart ? Drawing::tr("Axis %1 of 4: the centres are %2 apart along it, and the boxes "
                                "reach only %3 and %4. The shadows leave a gap, so this axis "
                                "separates the boxes, and the test stops.")
                  : Drawing::tr(
                        "Axis %1 of 4: the centres are %2 apart along it, and the boxes reach %3 "
                        "and %4. The shadows overlap, so this axis does not separate them."),
            {++number, distance, reachOfA, reachOfB});
        drawPair(a, b, drawing);
        drawProjections(corners(a), corners(b), axis, drawing);
        if (apart) {
            return;
        }
    }
    drawing.step(Drawing::tr("None of the four axes separates the boxes, so they meet."));
    drawPair(a, b, drawing);
}

} // namespace

colisa_detector obbSatDetector() {
    return detector<VolumeDetector<Obb, fitBox, explainBoxes>>(
        {.name = "obb-sat",
         .summary = Drawing::tr("The least-area oriented boxes have no separating axis"),
         .exactOn = COLISA_AABB | COLISA_OBB});
}

} // namespace colisa
