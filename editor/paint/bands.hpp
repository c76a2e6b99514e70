#pragma once

#include "paint/camera.hpp"

#include <QImage>

#include <future>

namespace colisa {

/// Calls `paint(band, top, region)` on every core at once, or on one if the work is `isLight`. Each
/// call has the image's rows from `top` on to itself, as an image of their own. `region` is what
/// they show of the scene.
template <class Paint>
void paintInBands(QImage& image, const Camera& camera, bool isLight, const Paint& paint) {
    const double ratio = image.devicePixelRatio();
    uchar* const pixels = image.bits();
    const int bands =
        isLight ? 1 : std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 8);
    std::vector<std::future<void>> painting; // each waits for its thread as it is destroyed
    for (int index = 0; index < bands; ++index) {
        const int top = image.height() * index / bands;
        const int height = image.height() * (index + 1) / bands - top;
        painting.push_back(std::async(std::launch::async, [&, top, height] {
            QImage band(pixels + top * image.bytesPerLine(), image.width(), height,
                        image.bytesPerLine(), image.format());
            band.setDevicePixelRatio(ratio);
            paint(
                band, top,
                spanning(camera.toScene({-2, top / ratio - 2}),
                         camera.toScene({image.width() / ratio + 2, (top + height) / ratio + 2})));
        }));
    }
}

} // namespace colisa
