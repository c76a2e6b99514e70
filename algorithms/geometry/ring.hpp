// Measures of a ring: a list of points in which the last is joined to the first.
#pragma once

#include <colisa/vec2.hpp>

#include <span>
#include <vector>

namespace colisa {

/// The ring with no vertex twice in a row. Its last vertex counts as coming before its first.
std::vector<Vec2> withoutRepeats(std::span<const Vec2> ring);

/// The area, which is positive if the ring runs anticlockwise.
double signedAreaOf(std::span<const Vec2> ring);

double perimeterOf(std::span<const Vec2> ring);

/// 1 if the ring runs anticlockwise, -1 if clockwise, and 0 if it has no area beyond rounding.
int senseOf(std::span<const Vec2> ring);

/// The unit normal that points out of an anticlockwise ring, at the edge that starts at `index`.
inline Vec2 outwardNormal(std::span<const Vec2> ring, std::size_t index) {
    return -normalised(perpendicular(ring[(index + 1) % ring.size()] - ring[index]));
}

} // namespace colisa
