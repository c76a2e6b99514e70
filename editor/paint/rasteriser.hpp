#pragma once

#include "paint/scene_painter.hpp"

namespace colisa {

/// Writes the shapes in `region` straight into a 32-bit image, without smoothing and in no
/// particular order. It is for views of more shapes than QPainter can draw in a frame.
/// `band` is the view's rows from `top` on.
void rasteriseShapes(QImage& band, int top, const SceneLook& look, const Aabb& region);

} // namespace colisa
