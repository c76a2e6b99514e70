// The volumes, cells and construction lines that detectors draw, over the scene.
#pragma once

#include "paint/scene_painter.hpp"
#include "runner/protocol/messages.hpp"

namespace colisa {

Aabb boundsOf(std::span<const Figure> figures);

void paintFigures(QPainter& painter, std::span<const Figure> figures, const Camera& camera,
                  const Theme& theme);

/// COLISA_FIRST for shape A, and so on.
QColor colorOfRole(std::uint32_t role, const Theme& theme);

} // namespace colisa
