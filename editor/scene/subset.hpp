#pragma once

#include "scene/scene.hpp"

#include <span>

namespace colisa {

/// A scene of those shapes alone, with their ids, and the settings that bear on them.
Scene subsetOf(const Scene& scene, std::span<const Slot> chosen);

/// The `count` shapes nearest the middle of the scene. Unlike a random sample, they stay as dense.
Scene middleOf(const Scene& scene, std::size_t count);

/// Returns a scene of `count` shapes: the middle of this one or, if it has too few, copies of it
/// laid side by side.
Scene resized(const Scene& scene, std::size_t count);

} // namespace colisa
