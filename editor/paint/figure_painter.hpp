// What detectors draw, contacts and velocities, over the scene.
#pragma once

#include "paint/scene_painter.hpp"
#include "protocol/messages.hpp"

namespace colisa {

Aabb boundsOf(std::span<const Figure> figures);

void paintFigures(QPainter& painter, std::span<const Figure> figures, const Camera& camera,
                  const Theme& theme);

/// COLISA_FIRST for shape A, and so on.
QColor colorOfRole(std::uint32_t role, const Theme& theme);

/// A dot at each contact in view, with an arrow for the move that would free the shape of the
/// higher id. It stops after a few hundred, which is more than can be read.
void paintContacts(QPainter& painter, const SceneLook& look);

/// With the painter's pen.
void paintArrow(QPainter& painter, Vec2 from, Vec2 to, const Camera& camera);

} // namespace colisa
