#pragma once

#include "paint/camera.hpp"
#include "paint/theme.hpp"

#include <QPainter>

namespace colisa {

/// The spacing of the grid at this zoom: `size` doubled or halved until the lines are 10 to 20
/// pixels apart. Halves, unlike tenths, are exact in binary, so shapes on the grid touch exactly.
double gridStep(const Camera& camera, double size);

/// The grid and the axes. Every eighth line is heavier.
void paintGrid(QPainter& painter, const Camera& camera, const Theme& theme, double size);

/// The coordinates of the heavy lines, along the left and bottom edges.
void paintGridLabels(QPainter& painter, const Camera& camera, const Theme& theme, double size);

} // namespace colisa
