// When moving shapes first touch, found continuously, with spin and bounces.
#pragma once

#include "scene/scene.hpp"
#include "support/progress.hpp"

namespace colisa {

struct Impact {
    Slot a, b;      ///< The lower id first.
    double time;    ///< 0 for shapes that touch from the start.
    bool tunnelled; ///< They are apart again by the next frame, so no frame shows this touch.
};

/// Each pair's first touch up to `until` seconds, in order of their ids.
std::vector<Impact> findImpacts(const Scene& scene, double until, Progress& progress);

} // namespace colisa
