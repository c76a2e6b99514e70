// The frames on which a recommendation tries each chain, and what they are like.
#pragma once

#include "questions/frame.hpp"

#include <deque>

namespace colisa {

/// A moving scene gives a few frames from `startTime`. A recording gives some stretches of frames
/// from all through it, since a game may be quiet at first; one of them has its busiest frame. The
/// referee has ruled on each. Beyond the fewest, no more are made once `hasTime` is false.
std::deque<Frame> sampleFrames(const Scene& scene, double startTime,
                               const std::function<bool()>& hasTime, Progress& progress);

/// What decides which kind of index suits a scene. Shares are from 0 to 1.
struct SceneTraits {
    std::size_t shapes = 0; ///< In the busiest frame, as the next three are.
    double sizeRatio = 1;   ///< Of a large shape to a small one, leaving out a twentieth of each.
    double elongation = 1;  ///< The long side of the space that the shapes take, over the short.
    double evenness = 1;    ///< The share of that space that has shapes near it.
    std::optional<double> changingShare{}; ///< Of the shapes, in a frame. None for a lone frame.
};

const Frame& busiestOf(const std::deque<Frame>& frames);
SceneTraits traitsOf(const std::deque<Frame>& frames);

} // namespace colisa
