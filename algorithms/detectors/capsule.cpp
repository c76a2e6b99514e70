// Capsules: tight round long and rounded shapes, and loose at the ends of square ones.
#include "detectors/detectors.hpp"
#include "detectors/volume_test.hpp"
#include "geometry/fit.hpp"

namespace colisa {

colisa_detector capsuleDetector() {
    return detector<VolumeTest<Capsule, fitCapsule>>({.name = "capsule",
                                                      .summary = "The fitted capsules meet",
                                                      .exactOn = COLISA_CAPSULE | COLISA_CIRCLE});
}

} // namespace colisa
