#pragma once

#include <colisa/shapes.hpp>

#include <optional>
#include <span>

namespace colisa {

/// A place where a ring crosses itself, if it does.
///
/// Touching itself, repeating points and having no area are not crossing. Nor is a crossing no
/// deeper than rounding, since that is what a touch becomes when it is typed in decimals or turned.
std::optional<Vec2> findSelfCrossing(std::span<const Vec2> ring);

/// A place where a hole leaves the outer ring or overlaps another hole, if one does. They may
/// touch, in the same sense. No ring may cross itself.
std::optional<Vec2> findStrayHole(const PolygonView& polygon);

} // namespace colisa
