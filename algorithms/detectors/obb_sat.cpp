// Oriented boxes and the separating axis test: tight at any angle, and loose round curves.
#include "detectors/detectors.hpp"
#include "detectors/volume_test.hpp"
#include "geometry/fit.hpp"

namespace colisa {

colisa_detector obbSatDetector() {
    return detector<VolumeTest<Obb, fitBox>>(
        {.name = "obb-sat",
         .summary = "The least-area oriented boxes have no separating axis",
         .exactOn = COLISA_AABB | COLISA_OBB});
}

} // namespace colisa
