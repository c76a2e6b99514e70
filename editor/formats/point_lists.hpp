// Shapes as lists of points, which is how WKT and Tiled hold outlines.
#pragma once

#include "geometry/rotation.hpp"
#include "support/numbers.hpp"

#include <vector>

namespace colisa {

/// The vertices run anticlockwise, with one at each end of both axes. For a circle, pass a capsule
/// whose ends are one point. `sides` is the number in a full turn, and must be a multiple of four.
inline std::vector<Vec2> inscribedPolygon(const Capsule& capsule, int sides) {
    const bool round = capsule.a == capsule.b;
    const Vec2 axis = round ? Vec2{1, 0} : unitAxis(angleOf(capsule.b - capsule.a));
    std::vector<Vec2> ring;
    for (const auto& [end, start] : {std::pair(capsule.b, -90.0), std::pair(capsule.a, 90.0)}) {
        for (int step = 0; step < sides / 2 + (round ? 0 : 1); ++step) {
            ring.push_back(end +
                           rotated(unitAxis(start + step * 360.0 / sides), axis) * capsule.radius);
        }
    }
    return ring;
}

/// `within` goes between a point's x and y, and `between` goes between points.
inline std::string pointsText(const std::vector<Vec2>& points, char within, const char* between) {
    std::string text;
    for (const Vec2 point : points) {
        text += text.empty() ? "" : between;
        appendNumber(text, point.x);
        text += within;
        appendNumber(text, point.y);
    }
    return text;
}

} // namespace colisa
