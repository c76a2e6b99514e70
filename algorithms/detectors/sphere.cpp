// Enclosing circles: the same however a shape turns, and loose round anything long.
#include "detectors/detectors.hpp"
#include "detectors/volume_test.hpp"
#include "geometry/fit.hpp"

namespace colisa {

colisa_detector sphereDetector() {
    return detector<VolumeTest<Circle, fitCircle>>(
        {.name = "sphere",
         .summary = "The smallest enclosing circles meet",
         .exactOn = COLISA_CIRCLE});
}

} // namespace colisa
