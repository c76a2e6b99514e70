#pragma once

#include "paint/art_images.hpp"
#include "paint/scene_painter.hpp"

namespace colisa {

/// Draws the scene's art on a 32-bit image, on every core. `dimming` is from 0 to 1, and fades the
/// art towards the theme's background.
void paintArt(QImage& image, const SceneLook& look, ArtImages& images, double dimming = 0);

} // namespace colisa
