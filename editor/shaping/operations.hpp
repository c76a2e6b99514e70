// The ways to reshape a scene's shapes. None changes the scene. Each throws Error, with the reason,
// if it cannot succeed. merge.hpp and trace.hpp have two more.
#pragma once

#include "shaping/offset.hpp"
#include "shaping/reshaping.hpp"
#include "support/progress.hpp"

namespace colisa {

/// Throws Error if there are fewer than two.
void refuseUnlessSeveral(std::span<const Slot> chosen);

/// These two take shapes that have an area, and give polygons that are like the first of them.
Reshaping uniteShapes(const Scene& scene, std::span<const Slot> chosen, Progress& progress);
Reshaping intersectShapes(const Scene& scene, std::span<const Slot> chosen, Progress& progress);

/// Takes the cutters out of each chosen shape that is not one of them. The cutters go.
Reshaping subtractShapes(const Scene& scene, std::span<const Slot> chosen,
                         std::span<const Slot> cutters, Progress& progress);

/// A negative distance shrinks them.
Reshaping growShapes(const Scene& scene, std::span<const Slot> chosen, double distance,
                     Corners corners, Progress& progress);

/// These two leave alone the shapes that need no change, and the kinds that they are not for.
Reshaping simplifyShapes(const Scene& scene, std::span<const Slot> chosen, double tolerance,
                         Progress& progress);
Reshaping splitShapes(const Scene& scene, std::span<const Slot> chosen, std::size_t mostVertices,
                      Progress& progress);

} // namespace colisa
