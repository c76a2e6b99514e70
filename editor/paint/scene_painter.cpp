#include "paint/scene_painter.hpp"

#include "paint/crowd_painter.hpp"
#include "paint/screen_outline.hpp"

#include <QImage>
#include <QPainter>

namespace colisa {

void paintShapes(QPainter& painter, const SceneLook& look) {
    const LayerTable& layers = look.live.layers();
    std::vector<Slot> visible = look.live.index().slotsIn(look.camera.visible());
    std::erase_if(visible, [&](Slot slot) { return layers.layerOf(slot).hidden; });
    std::sort(visible.begin(), visible.end(),
              [&](Slot a, Slot b) { return layers.isBehind(a, b); });

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    ScreenOutline outline(look.camera);
    const Layer* layer = nullptr;
    QColor color;
    for (const Slot slot : visible) {
        if (std::exchange(layer, &layers.layerOf(slot)) != &layers.layerOf(slot)) {
            color = look.theme.colorOf(*layer);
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

    painter.setBrush(withAlpha(look.theme.selection, 40));
    std::erase_if(visible, [&](Slot slot) { return !look.isSelected(slot); });
    painter.setPen(QPen(look.theme.selection, visible.size() > 100 ? 1 : 2)); // wide pens are slow
    for (const Slot slot : visible) {
        outline.draw(painter, viewOf(look.live.scene()[slot].geometry));
    }
    painter.restore();
}

bool paintShapes(QImage& image, const SceneLook& look, std::size_t mostSmooth) {
    std::size_t inView = 0;
    if (look.live.index().any(look.camera.visible(),
                              [&](Slot /*slot*/) { return ++inView > mostSmooth; })) {
        paintCrowd(image, look);
        return false;
    }
    QPainter painter(&image);
    paintShapes(painter, look);
    return true;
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
