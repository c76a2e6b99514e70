#include "paint/picture.hpp"

#include "files/files.hpp"
#include "paint/art_painter.hpp"

#include <QBuffer>
#include <QFileInfo>
#include <QSvgGenerator>

namespace colisa {
namespace {

/// A camera that shows the whole scene, in its own proportions up to 8 to 1.
Camera cameraFor(const LiveScene& live, int longSide) {
    Aabb box = live.scene().info.world ? live.scene().info.world->box : noBounds;
    box = merged(box, live.artBounds());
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

QImage blankImage(QSize size) {
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    return image;
}

/// `paint` is given the image as well, if it is drawing on one.
QByteArray pictureOf(QSize size, PictureFormat format,
                     const std::function<void(QPaintDevice&, QImage*)>& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (format == PictureFormat::Png) {
        QImage image = blankImage(size);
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
    const Art& art = scene.info.art;
    const SceneLook look{.live = live,
                         .theme = options.theme,
                         .camera = cameraFor(live, options.longSide),
                         .isOverArt = options.showsArt && art.isShown()};
    const auto paintGround = [&](QImage& image) {
        image.fill(look.theme.background);
        if (ArtImages images; look.isOverArt) {
            std::ranges::for_each(images.load(art, progress), options.note);
            paintArt(image, look, images, options.dimming);
        }
    };
    const QSize size = look.camera.size.toSize();
    return pictureOf(size, format, [&](QPaintDevice& device, QImage* image) {
        if (image) {
            paintGround(*image);
        }
        if (image && options.showsShapes) {
            paintShapes(*image, look, 20'000);
        }
        QPainter painter(&device);
        if (!image && look.isOverArt) { // a drawing holds the art as one image
            QImage ground = blankImage(size);
            paintGround(ground);
            painter.drawImage(0, 0, ground);
        } else if (!image) {
            painter.fillRect(QRectF({0, 0}, look.camera.size), look.theme.background);
        }
        if (!image && options.showsShapes) {
            paintShapes(painter, look);
        }
        if (options.showsShapes) {
            paintWorld(painter, look);
        }
    });
}

QImage thumbnail(LiveScene& live, ArtImages& images, const Theme& theme, QSize size,
                 double pixelRatio) {
    live.settle(std::chrono::seconds(1));
    Camera camera{.size = size};
    camera.fit(merged(live.index().bounds(), live.artBounds()));
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(theme.background);
    const SceneLook look{.live = live,
                         .theme = theme,
                         .camera = camera,
                         .isOverArt = live.scene().info.art.isShown()};
    paintArt(image, look, images);
    paintShapes(image, look, 300); // at this size, the edging of any more would hide the art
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
