#pragma once

#include "paint/scene_painter.hpp"

namespace colisa {

/// Writes shapes straight into a 32-bit image, without smoothing and in no particular order, on
/// every core. It is for views of more shapes than QPainter can draw in a frame.
void paintCrowd(QImage& image, const SceneLook& look);

} // namespace colisa
