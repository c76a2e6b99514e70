// Snapping to the grid and to other shapes, so that "exactly touching" can be drawn on purpose.
#pragma once

#include "scene/live_scene.hpp"

namespace colisa {

struct SnapRules {
    double pixel = 1;    ///< The size of a pixel in the scene.
    double gridStep = 0; ///< 0 for no snapping to the grid.
    bool toShapes = false;
    std::span<const Slot> excluded{}; ///< Sorted. The shapes that are being edited.
};

/// A point of what is being moved, and where it should go.
struct Snap {
    enum Target : std::uint8_t { Nothing, Grid, Edge, Corner };

    Vec2 from{}, to{};
    Target target = Nothing;
    Vec2 mark{}; ///< Where to show the snap.
};

/// Corners win over edges, and edges over the grid. A point that snaps to nothing is rounded to the
/// fewest decimals that keep it within a pixel.
Snap snapPoint(const LiveScene& live, Vec2 point, const SnapRules& rules);

/// For `shapes` dragged by `shift` from a grip at `grip`. Their corners snap to the corners and
/// edges of others, their edges to others' corners, and round shapes come to rest as tangents.
Snap snapMove(const LiveScene& live, std::span<const Geometry> shapes, Vec2 grip, Vec2 shift,
              const SnapRules& rules);

/// `value` with the fewest decimals that keep it within `precision`.
double tidied(double value, double precision);

} // namespace colisa
