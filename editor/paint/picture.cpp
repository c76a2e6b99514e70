#include "paint/picture.hpp"

#include "files/files.hpp"
#include "paint/scene_painter.hpp"

#include <QBuffer>
#include <QFileInfo>
#include <QSvgGenerator>

namespace colisa {
namespace {

/// A camera that shows the whole scene, in its own proportions up to 8 to 1.
Camera cameraFor(const LiveScene& live, int longSide) {
    Aabb box = live.scene().info.world ? live.scene().info.world->box : noBounds;
    live.scene().forEach([&](Slot slot, const Shape& shape) {
        if (!live.layers().layerOf(slot).hidden) {
            box = merged(box, boundsOf(shape.geometry));
        }
    });
    const Vec2 extent = isEmpty(box) || box.min == box.max ? Vec2{4, 3} : sizeOf(box);
    const auto side = [&](double length) {
        return std::ceil(longSide * std::max(length / magnitude(extent), 0.125));
    };
    Camera camera{.size = {side(extent.x), side(extent.y)}};
    camera.fit(box);
    return camera;
}

/// `paint` is given the image as well, if it is drawing on one.
QByteArray pictureOf(QSize size, PictureFormat format,
                     const std::function<void(QPaintDevice&, QImage*)>& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == PictureFormat::Png) {
        QImage image(size, QImage::Format_RGB32);
        if (image.isNull()) {
            throw std::bad_alloc();
        }
        paint(image, &image);
        image.save(&buffer, "PNG");
    } else {
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setResolution(96);
        generator.setSize(size);
        generator.setViewBox(QRect({0, 0}, size));
        generator.setTitle("colisa"); // never the scene's name, which Qt would not escape
        generator.setDescription("");
        paint(generator, nullptr);
    }
    return buffer.data();
}

} // namespace

PictureFormat pictureFormatOf(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension != "png" && extension != "svg") {
        throw Error(Message::tr("Cannot write %1: its extension names no format. Choose from: %2")
                        .arg(path.toStdString(), ".png, .svg"));
    }
    return extension == "png" ? PictureFormat::Png : PictureFormat::Svg;
}

QByteArray scenePicture(const Scene& scene, PictureFormat format, const PictureOptions& options,
                        Progress& progress) {
    progress.begin(Message::tr("Drawing the scene"));
    LiveScene live(scene);
    while (!live.isSettled()) {
        progress.check();
        live.settle(std::chrono::milliseconds(50));
    }
    const SceneLook look{live, options.theme, cameraFor(live, options.longSide)};
    return pictureOf(look.camera.size.toSize(), format, [&](QPaintDevice& device, QImage* image) {
        if (image) {
            image->fill(look.theme.background);
            paintShapes(*image, look, 20'000);
        }
        QPainter painter(&device);
        if (!image) {
            painter.fillRect(QRectF({0, 0}, look.camera.size), look.theme.background);
            paintShapes(painter, look);
        }
        paintWorld(painter, look);
    });
}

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

QByteArray diagramPicture(QSize size, PictureFormat format,
                          const std::function<void(QPainter&, const QRectF&)>& paint) {
    return pictureOf(size, format, [&](QPaintDevice& device, QImage* /*image*/) {
        QPainter painter(&device);
        QFont font("sans-serif");
        font.setPixelSize(13);
        painter.setFont(font);
        paint(painter, QRect({0, 0}, size));
    });
}

void savePicture(const Scene& scene, const QString& path, const PictureOptions& options,
                 Progress& progress) {
    const QByteArray bytes = scenePicture(scene, pictureFormatOf(path), options, progress);
    progress.check();
    writeFile(path, bytes);
}

} // namespace colisa
