// Axis-aligned bounds: the cheapest test, and loose round anything long that lies at a slant.
#include "detectors/detectors.hpp"
#include "detectors/volume_test.hpp"
#include "geometry/bounds.hpp"

namespace colisa {

colisa_detector aabbDetector() {
    return detector<VolumeTest<Aabb, bounds>>(
        {.name = "aabb", .summary = "The axis-aligned bounds meet", .exactOn = COLISA_AABB});
}

} // namespace colisa
