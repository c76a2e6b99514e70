// An error map, on any QPainter.
#pragma once

#include "check/error_map.hpp"
#include "paint/picture.hpp"

namespace colisa {

/// The square that the cells fill. The legend stands to its right.
QRectF mapSquareIn(const QRectF& area);

/// Each cell is a place of the swept shape's pivot. Wrong cells are hatched as well as coloured.
void paintErrorMap(QPainter& painter, const QRectF& area, const ErrorMap& map, const Theme& theme);
QByteArray mapPicture(const ErrorMap& map, PictureFormat format);

} // namespace colisa
