#pragma once

#include "geometry/contact.hpp"
#include "paint/scene_painter.hpp"

namespace colisa {

/// A dot at each contact, with an arrow for its move. The arrow is dotted if a shorter move may
/// exist.
void paintContacts(QPainter& painter, std::span<const OwnContact> contacts, const Camera& camera,
                   const Theme& theme);

/// Draws an arrow between two points of the scene, with the painter's pen.
void paintArrow(QPainter& painter, Vec2 from, Vec2 to, const Camera& camera);

} // namespace colisa
