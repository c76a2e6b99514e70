#include "detectors/detectors.hpp"

COLISA_PLUGIN(colisa::aabbDetector(), colisa::sphereDetector(), colisa::obbSatDetector(),
              colisa::capsuleDetector(), colisa::exactDetector(), colisa::quadtreeDetector(),
              colisa::bspDetector(), colisa::gridDetector(), colisa::sapDetector(),
              colisa::bvhDetector(), colisa::plainExactDetector())
