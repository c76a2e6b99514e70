// Every touch in a moving scene, and whether its frames show it.
#pragma once

#include "scene/motion.hpp"
#include "support/progress.hpp"

namespace colisa {

struct Impact {
    Slot a, b;      ///< The lower id first.
    double time;    ///< 0 for shapes that touch from the start.
    bool tunnelled; ///< They are apart again by the next frame, so no frame shows this touch.
    Vec2 point{};   ///< Where they touch, if that was asked for.
    Vec2 normal{};  ///< From `a` to `b`, likewise.
};

struct ImpactRequest {
    double until;
    bool everyTouch = false; ///< And not only each pair's first.
    bool contacts = false;
    double frameRate = framesPerSecond;
};

/// In order of their ids, and then of time.
std::vector<Impact> findImpacts(const Scene& scene, const ImpactRequest& request,
                                Progress& progress);

} // namespace colisa
