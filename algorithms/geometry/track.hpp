// The moves of shape B that keep it touching shape A. least_move.cpp says what they are for.
#pragma once

#include "geometry/outline.hpp"

#include <functional>

namespace colisa {

/// A line, or half a circle, that gets farther from the origin all along its length.
struct Track {
    Vec2 start;
    Vec2 direction; ///< At the start.
    Vec2 normal;    ///< At the start, pointing to where the shapes are apart.
    double length;
    double radius = 0;         ///< 0 for a line.
    bool startsSquare = false; ///< Whether its start lies along its normal from the origin.

    Vec2 center() const { return start - normal * radius; }

    Vec2 at(double along) const {
        if (radius == 0 || along == 0) {
            return start + direction * along;
        }
        return center() +
               (normal * std::cos(along / radius) + direction * std::sin(along / radius)) * radius;
    }
};

using TrackSink = std::function<void(const Track&)>;

struct OutlineEdge {
    const Outline& outline;
    std::size_t index;
};

/// Gives `add` the tracks along which either edge slides on the corner at the other's start. A
/// polyline's last edge also has the corner at its end. The tracks keep the cores `reach` apart.
void forEachTrack(OutlineEdge ofA, OutlineEdge ofB, double reach, double margin,
                  const TrackSink& add);

} // namespace colisa
