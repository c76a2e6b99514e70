// Pictures as PNG or SVG. They need no display.
#pragma once

#include "paint/art_images.hpp"
#include "paint/theme.hpp"
#include "scene/live_scene.hpp"
#include "support/progress.hpp"

#include <QImage>
#include <QPainter>

namespace colisa {

struct PictureOptions {
    static constexpr int mostPixels = 16384;

    int longSide = 1600; ///< Pixels.
    Theme theme = Theme::light();
    bool showsArt = true;
    bool showsShapes = true;
    double dimming = 0; ///< Of the art, from 0 to 1.

    /// Is told if any of the art's images cannot be drawn.
    std::function<void(const Message&)> note = [](const Message& /*unheeded*/) {};
};

enum class PictureFormat : std::uint8_t { Png, Svg };

/// The format that the path's extension names. Throws Error if it names none.
PictureFormat pictureFormatOf(const QString& path);

/// The whole scene, with its art and its collisions.
QByteArray scenePicture(const Scene& scene, PictureFormat format, const PictureOptions& options,
                        Progress& progress);

/// The whole scene, for a preview. It spends a second at most on finding collisions to show.
QImage thumbnail(LiveScene& live, ArtImages& images, const Theme& theme, QSize size,
                 double pixelRatio);

/// Whatever `paint` draws in the rectangle that it is given, such as a chart.
QByteArray diagramPicture(QSize size, PictureFormat format,
                          const std::function<void(QPainter&, const QRectF&)>& paint);

/// Writes the scene's picture to a file. On failure it throws Error, and leaves any old file whole.
void savePicture(const Scene& scene, const QString& path, const PictureOptions& options,
                 Progress& progress);

} // namespace colisa
