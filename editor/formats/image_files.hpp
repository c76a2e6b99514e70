// Image files, in any format that Qt reads.
#pragma once

#include "scene/art.hpp"

#include <QImage>

namespace colisa {

inline constexpr std::int64_t mostImagePixels = std::int64_t{8192} * 8192;

/// By its extension.
bool isPicture(const QString& path);

/// From the file's header alone. None if there is no such file, or it is no image.
std::optional<Vec2> imageSizeOf(const QString& path);

/// Throws Error for a file that is missing or damaged, or whose header is past the limit.
QImage readImage(const QString& path);

/// Premultiplied, and with its clear colour made clear. Throws Error as readImage does.
QImage readArtImage(const ArtImage& image);

/// The pixels that a sprite shows. They may reach past its image, where they are clear. Far past
/// it, that is surely a mistake, and there are none.
QRect partOf(const Sprite& sprite, const QRect& image);

/// Adds the image to the art, as Art::addPicture does. Throws Error as readImage does.
ArtLayer& addPictureFile(Art& art, const QString& path);

} // namespace colisa
