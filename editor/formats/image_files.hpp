// Image files, in any format that Qt reads.
#pragma once

#include "scene/art.hpp"

#include <QImage>

namespace colisa {

inline constexpr std::int64_t mostImagePixels = std::int64_t{8192} * 8192;

/// From the file's header alone. None if there is no such file, or it is no image.
std::optional<Vec2> imageSizeOf(const QString& path);

/// Throws Error for a file that is missing or damaged, or whose header is past the limit.
QImage readImage(const QString& path);

/// Adds the image to the art, as Art::addPicture does. Throws Error as readImage does.
ArtLayer& addPictureFile(Art& art, const QString& path);

} // namespace colisa
