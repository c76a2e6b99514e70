// The built-in detectors, each defined in the file of its name.
#pragma once

#include <colisa/plugin.hpp>

namespace colisa {

colisa_detector aabbDetector();
colisa_detector sphereDetector();
colisa_detector obbSatDetector();
colisa_detector capsuleDetector();
colisa_detector exactDetector();
colisa_detector plainExactDetector(); ///< In exact.cpp.
colisa_detector quadtreeDetector();
colisa_detector bspDetector();
colisa_detector gridDetector();
colisa_detector sapDetector();
colisa_detector bvhDetector();

} // namespace colisa
