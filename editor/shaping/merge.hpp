// Merging a level's tiles into outlines.
#pragma once

#include "shaping/disjoint_sets.hpp"
#include "shaping/neighbours.hpp"
#include "shaping/reshaping.hpp"

namespace colisa {

/// A group is static boxes and polygons that touch, are on one layer and have the same properties.
/// Any other shape is alone in its group.
DisjointSets mergeGroupsOf(const Neighbours& shapes, Progress& progress);

/// Makes one polygon of each such group among the chosen, with its holes. What touches only at a
/// corner stays apart. A polygon that is alone is only tidied.
Reshaping mergeShapes(const Scene& scene, std::span<const Slot> chosen, Progress& progress);

} // namespace colisa
