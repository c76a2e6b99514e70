// Shapes as a level's editor has them: in a frame of their own, which a transform takes to a screen
// whose y points down. Each function gives the simplest kind that the result is, in a scene's
// space.
#pragma once

#include "scene/affine.hpp"
#include "scene/shape.hpp"
#include "support/message.hpp"

namespace colisa {

inline constexpr int sidesOfAnEllipse = 32;

/// Converts between the screen's space and a scene's, in either direction. It never gives -0.
inline Vec2 flipY(Vec2 point) {
    return {point.x + 0.0, 0.0 - point.y};
}

/// Removes the rounding error of sines and cosines, so that 30 degrees is not 29.999999999999996.
double withoutNoise(double value);
double lengthOf(Vec2 step);

/// Whether these are the axes of a circle.
bool isRound(Vec2 a, Vec2 b);

std::vector<Vec2> toScene(const std::vector<Vec2>& points, const Affine& frame);

/// Each fills the box from the frame's origin to `size`. A stretched round shape becomes a polygon.
Geometry rectangleIn(Vec2 size, const Affine& frame);
Geometry ellipseIn(Vec2 size, const Affine& frame);
Geometry capsuleIn(Vec2 size, const Affine& frame);

/// The note for such a polygon.
inline Message stretchedShapeNote() {
    return Message::tr(
               "an ellipse, or a stretched capsule, was approximated by a polygon inside it, "
               "with %1 sides to a full turn")
        .arg(sidesOfAnEllipse);
}

} // namespace colisa
