#pragma once

#include <colisa/vec2.hpp>

#include <optional>
#include <span>

namespace colisa {

/// A place where a ring crosses itself, if it does.
///
/// Touching itself, repeating points and having no area are not crossing. Nor is a crossing no
/// deeper than rounding, since that is what a touch becomes when it is typed in decimals or turned.
std::optional<Vec2> findSelfCrossing(std::span<const Vec2> ring);

} // namespace colisa
