#pragma once

#include "paint/theme.hpp"
#include "scene/live_scene.hpp"

#include <QImage>

namespace colisa {

/// The whole scene, for a preview. It spends a second at most on finding collisions to show.
QImage thumbnail(LiveScene& live, const Theme& theme, QSize size, double pixelRatio);

} // namespace colisa
