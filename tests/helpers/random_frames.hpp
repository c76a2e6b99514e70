// Seeded recordings, and the plain lists of shapes that they were made from.
#pragma once

#include "scene/recorded_scene.hpp"

#include <map>

namespace colisa::test {

using FrameShapes = std::map<ShapeId, Shape>;

/// From each frame to the next, that share of the shapes moves, jumps, is resized, goes, or gives
/// its id to another. New ones come too. Every tenth frame is calm, and another is a riot.
std::vector<FrameShapes> randomFrames(std::uint64_t seed, std::size_t shapes, std::size_t frames,
                                      double share);

/// The frames are numbered 10, 12, 14 and so on.
Scene recordingOf(const std::vector<FrameShapes>& frames);

FrameShapes shapesIn(const Scene& scene);

/// Each frame of a recording, in order.
std::vector<FrameShapes> framesIn(const Scene& scene);

} // namespace colisa::test
