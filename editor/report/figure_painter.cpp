#include "report/figure_painter.hpp"

#include "paint/screen_outline.hpp"

namespace colisa {
namespace {

ShapeView viewOf(const Figure& figure) {
    colisa_scene alone{};
    alone.count = 1;
    alone.shapes = &figure.shape;
    return Shapes(alone)[0];
}

} // namespace

Aabb boundsOf(std::span<const Figure> figures) {
    Aabb box = noBounds;
    for (const Figure& figure : figures) {
        box = merged(box, bounds(viewOf(figure)));
    }
    return box;
}

QColor colorOfRole(std::uint32_t role, const Theme& theme) {
    const QColor teal = theme.isDark ? 0x4FD1C5 : 0x0B8793;
    return std::array{teal,       theme.faintText, theme.selection, theme.warning, theme.faintText,
                      theme.good, theme.colliding}
        .at(role);
}

void paintFigures(QPainter& painter, std::span<const Figure> figures, const Camera& camera,
                  const Theme& theme) {
    const Aabb view = camera.visible(8);
    ScreenOutline outline(camera, 0.15);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, figures.size() < 1500);
    for (const Figure& figure : figures) {
        const colisa_shape& shape = figure.shape;
        if (!overlap(bounds(viewOf(figure)), view)) {
            continue;
        }
        const QColor color = colorOfRole(figure.role, theme);
        const bool isBold = figure.role > COLISA_CELL && figure.role != COLISA_GUIDE;
        const bool isThin =
            shape.radius == 0 && (shape.kind & (COLISA_CIRCLE | COLISA_CAPSULE)) != 0;
        const double width = isThin ? 3 : 1.6;
        painter.setPen(QPen(color, isBold ? width : 1,
                            figure.role == COLISA_GUIDE ? Qt::DotLine : Qt::SolidLine,
                            Qt::FlatCap));
        painter.setBrush(isBold ? QBrush(withAlpha(color, isThin ? 255 : 22)) : QBrush());
        if (isThin && (shape.kind == COLISA_CIRCLE || shape.a == shape.b)) {
            painter.drawEllipse(camera.toScreen(shape.a), 2, 2);
        } else {
            const std::array ends{shape.a, shape.b};
            outline.draw(painter, isThin ? PolylineView{ends} : viewOf(figure));
        }
    }
    painter.restore();
}

} // namespace colisa
