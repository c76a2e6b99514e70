#include "paint/scene_painter.hpp"

#include "paint/screen_outline.hpp"

#include <future>

namespace colisa {
namespace {

void paintRegion(QPainter& painter, const SceneLook& look, const Aabb& region, bool smooth) {
    const LayerTable& layers = look.live.layers();
    std::vector<Slot> visible = look.live.index().slotsIn(region);
    std::erase_if(visible, [&](Slot slot) { return layers.layerOf(slot).hidden; });
    std::ranges::sort(visible, [&](Slot a, Slot b) { return layers.isBehind(a, b); });

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, smooth);
    ScreenOutline outline(look.camera, smooth ? 0.08 : 0.25);
    const Layer* layer = nullptr;
    QColor color;
    for (const Slot slot : visible) {
        if (layer != &layers.layerOf(slot)) {
            layer = &layers.layerOf(slot);
            color = look.theme.colorOf(layers.entries()[layers.numberOf(slot)]);
        }
        const Shape& shape = look.live.scene()[slot];
        const bool colliding = look.isColliding(slot);
        painter.setPen(colliding ? QPen(Qt::NoPen) : QPen(color, 1));
        painter.setBrush(withAlpha(color, shape.isStatic ? 105 : 42));
        outline.draw(painter, viewOf(shape.geometry));
        if (colliding) {
            // A line has no inside to hatch, so it is drawn heavier instead.
            painter.setPen(QPen(look.theme.colliding, outline.isClosed() ? 1 : 2.5));
            painter.setBrush(QBrush(withAlpha(look.theme.colliding, 120), Qt::BDiagPattern));
            outline.redraw(painter);
        }
    }

    painter.setBrush(withAlpha(look.theme.selection, 25));
    std::erase_if(visible, [&](Slot slot) { return !look.isSelected(slot); });
    painter.setPen(QPen(look.theme.selection, smooth ? 2 : 1)); // wide pens are slow
    const QPen selected = painter.pen();
    for (const Slot slot : visible) {
        painter.setPen(selected);
        outline.draw(painter, viewOf(look.live.scene()[slot].geometry));
        if (look.isColliding(slot)) {
            painter.setPen(QPen(look.theme.colliding, selected.widthF(), Qt::DashLine));
            outline.redraw(painter);
        }
    }
    painter.restore();
}

} // namespace

void paintShapes(QPainter& painter, const SceneLook& look) {
    paintRegion(painter, look, look.camera.visible(), true);
}

bool paintShapes(QImage& image, const SceneLook& look, std::size_t mostSmooth) {
    std::size_t inView = 0;
    const bool crowded = look.live.index().any(
        look.camera.visible(), [&](Slot /*slot*/) { return ++inView > 4 * mostSmooth; });
    const double ratio = image.devicePixelRatio();
    uchar* const pixels = image.bits();

    // Each thread has a band of rows to itself, as an image of its own.
    const int bands =
        inView < 20 ? 1 : std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 8);
    std::vector<std::future<void>> painting; // each waits for its thread as it is destroyed
    for (int index = 0; index < bands; ++index) {
        const int top = image.height() * index / bands;
        const int height = image.height() * (index + 1) / bands - top;
        painting.push_back(std::async(std::launch::async, [&, top, height] {
            QImage band(pixels + top * image.bytesPerLine(), image.width(), height,
                        image.bytesPerLine(), image.format());
            const Aabb region = spanning(
                look.camera.toScene({-2, top / ratio - 2}),
                look.camera.toScene({image.width() / ratio + 2, (top + height) / ratio + 2}));
            band.setDevicePixelRatio(ratio);
            if (crowded) {
                rasteriseShapes(band, top, look, region);
            } else if (QPainter painter; height > 0 && painter.begin(&band)) {
                painter.translate(0, -top / ratio);
                painter.setBrushOrigin(QPointF(0, 0));
                paintRegion(painter, look, region, inView <= mostSmooth);
            }
        }));
    }
    return inView <= mostSmooth;
}

void paintWorld(QPainter& painter, const SceneLook& look) {
    if (const auto& world = look.live.scene().info.world) {
        painter.save();
        painter.setPen(QPen(look.theme.faintText, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        ScreenOutline(look.camera).draw(painter, world->box);
        painter.restore();
    }
}

} // namespace colisa
