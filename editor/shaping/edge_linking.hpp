// From edges that have the inside on their left, to rings.
#pragma once

#include "shaping/rings.hpp"

namespace colisa {

/// How far anticlockwise the second direction is from the first, in degrees from 0 to 360.
double turnBetween(Vec2 from, Vec2 to);

/// For each edge, the one that follows it. As many must start at each point as end there. Where
/// several do, an edge is followed by the one that bounds the same wedge of the inside.
std::vector<std::uint32_t> successorsOf(std::span<const Segment> edges);

/// The rings that edges make, given where each starts and which follows it.
std::vector<Ring> ringsThrough(std::span<const Vec2> starts,
                               std::span<const std::uint32_t> successors);

/// Takes a ring apart wherever it comes back to a vertex, and adds the loops.
void addLoopsOf(std::span<const Vec2> ring, std::vector<Ring>& loops);

} // namespace colisa
