#include "gui/canvas/overlay.hpp"

#include "paint/screen_outline.hpp"
#include "scene/transform.hpp"

#include <QPainter>

namespace colisa {

void paintOverlay(QPainter& painter, const Overlay& overlay, const SceneLook& look) {
    painter.save();
    painter.setOpacity(overlay.stale ? 0.3 : 1);
    paintFigures(painter, overlay.figures, look.camera, look.theme);
    if (overlay.stale) {
        painter.restore();
        return;
    }
    const Scene& scene = look.live.scene();
    ScreenOutline outline(look.camera);
    painter.setPen(QPen(look.theme.good, 1));
    painter.setBrush(QBrush(withAlpha(look.theme.good, 150), Qt::Dense6Pattern));
    for (const Slot slot :
         std::span(overlay.picked).first(std::min<std::size_t>(overlay.picked.size(), 2000))) {
        if (scene.has(slot)) {
            outline.draw(painter, viewOf(scene[slot].geometry));
        }
    }
    paintPairMarks(painter, overlay.marks, look.camera, look.theme);
    paintPairLegend(painter, overlay.marks, {44, 6}, look.theme);

    const auto tag = [&](QRectF box, const QString& text, const QColor& color) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(look.theme.background);
        painter.drawText(box, Qt::AlignCenter, text);
    };
    const double line = painter.fontMetrics().height() + 2;
    for (std::uint32_t index = 0; index < overlay.lettered.size(); ++index) {
        const Vec2 pivot = scene.has(overlay.lettered[index])
                               ? pivotOf(scene[overlay.lettered[index]].geometry)
                               : Vec2{HUGE_VAL, 0};
        if (contains(look.camera.visible(), {pivot, pivot})) {
            tag({look.camera.toScreen(pivot) + QPointF(5, -5 - line), QSizeF(line, line)},
                index == 0 ? "A" : "B", colorOfRole(COLISA_FIRST + index, look.theme));
        }
    }
    if (!overlay.caption.isEmpty()) {
        const double width = painter.fontMetrics().horizontalAdvance(overlay.caption) + 14;
        tag({look.camera.size.width() - width - 6, look.camera.size.height() - line - 22, width,
             line},
            overlay.caption, look.theme.good);
    }
    painter.restore();
}

} // namespace colisa
