#include "paint/thumbnail.hpp"

#include "paint/scene_painter.hpp"

namespace colisa {

QImage thumbnail(LiveScene& live, const Theme& theme, QSize size, double pixelRatio) {
    live.settle(std::chrono::seconds(1));
    Camera camera{.size = size};
    camera.fit(live.index().bounds());
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(theme.background);
    paintShapes(image, {live, theme, camera}, 2000);
    return image;
}

} // namespace colisa
