// A whole scene and its collisions, as a PNG or SVG file. It needs no display.
#pragma once

#include "paint/theme.hpp"
#include "support/progress.hpp"

#include <QString>

namespace colisa {

struct PictureOptions {
    static constexpr int mostPixels = 16384;

    int longSide = 1600; ///< Pixels.
    Theme theme = Theme::light();
};

/// The format follows the extension. Throws Error, and leaves any old file whole.
void savePicture(const Scene& scene, const QString& path, const PictureOptions& options,
                 Progress& progress);

} // namespace colisa
