#pragma once

#include "paint/scene_painter.hpp"

namespace colisa {

/// A dot at each contact in view, with an arrow for the move that would free the shape of the
/// higher id. It stops after a few hundred, which is more than can be read.
void paintContacts(QPainter& painter, const SceneLook& look);

/// Draws an arrow between two points of the scene, with the painter's pen.
void paintArrow(QPainter& painter, Vec2 from, Vec2 to, const Camera& camera);

} // namespace colisa
