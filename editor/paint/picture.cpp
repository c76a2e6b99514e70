#include "paint/picture.hpp"

#include "formats/files.hpp"
#include "paint/scene_painter.hpp"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QSvgGenerator>

namespace colisa {
namespace {

/// The scene's own proportions, but never a sliver.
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

void writePng(const SceneLook& look, QIODevice& device) {
    QImage image(look.camera.size.toSize(), QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(look.theme.background);
    paintShapes(image, look, 20'000);
    QPainter painter(&image);
    paintWorld(painter, look);
    painter.end();
    image.save(&device, "PNG");
}

void writeSvg(const SceneLook& look, QIODevice& device) {
    QSvgGenerator generator;
    generator.setOutputDevice(&device);
    generator.setResolution(96);
    generator.setSize(look.camera.size.toSize());
    generator.setViewBox(QRectF({0, 0}, look.camera.size));
    generator.setTitle("colisa"); // never the scene's name, which Qt would not escape
    generator.setDescription("");
    QPainter painter(&generator);
    painter.fillRect(QRectF({0, 0}, look.camera.size), look.theme.background);
    paintShapes(painter, look);
    paintWorld(painter, look);
}

} // namespace

void savePicture(const Scene& scene, const QString& path, const PictureOptions& options,
                 Progress& progress) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension != "png" && extension != "svg") {
        throw Error(Message::tr("Cannot write %1: its extension names no format. Choose from: %2")
                        .arg(path.toStdString(), ".png, .svg"));
    }
    progress.begin(Message::tr("Drawing the scene"));
    LiveScene live(scene);
    while (!live.isSettled()) {
        progress.check();
        live.settle(std::chrono::milliseconds(50));
    }
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    (extension == "png" ? writePng : writeSvg)(
        {live, options.theme, cameraFor(live, options.longSide)}, buffer);
    progress.check();
    writeFile(path, [&](const Output& output) {
        output({buffer.data().data(), static_cast<std::size_t>(buffer.size())});
    });
}

} // namespace colisa
