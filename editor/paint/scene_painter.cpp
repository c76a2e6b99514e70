#include "paint/scene_painter.hpp"

#include "paint/bands.hpp"
#include "paint/screen_outline.hpp"
#include "scene/roles.hpp"

namespace colisa {
namespace {

/// A heavy line along each edge that can be stood on, with arrows for the way through.
void paintOneWayMarks(QPainter& painter, const ScreenOutline& outline, const QColor& color) {
    constexpr double spacing = 16;
    const std::span<const Vec2> points = outline.points();
    double area = 0; // above zero if the outline runs clockwise on the screen
    for (std::size_t index = 0; index < points.size(); ++index) {
        area += cross(points[index], points[(index + 1) % points.size()]);
    }
    for (std::size_t index = outline.isClosed() ? 0 : 1; index < points.size(); ++index) {
        const Vec2 from = points[(index + points.size() - 1) % points.size()];
        const Vec2 edge = points[index] - from;
        const bool facesUp = !outline.isClosed() || area == 0 || (area > 0) == (edge.x > 0);
        if (!facesUp || std::abs(edge.x) <= std::abs(edge.y) / 2) {
            continue;
        }
        painter.setPen(QPen(color, 3, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(from.x, from.y), QPointF(points[index].x, points[index].y));
        painter.setPen(QPen(color, 1.5));
        const int arrows = qRound(length(edge) / spacing);
        for (int arrow = 0; arrow < arrows; ++arrow) {
            const Vec2 at = from + edge * ((arrow + 0.5) / arrows);
            painter.drawPolyline(
                QPolygonF({{at.x - 3.5, at.y - 3}, {at.x, at.y - 7}, {at.x + 3.5, at.y - 3}}));
        }
    }
}

/// Over art, small shapes get lighter lines, or a level's tiles would hide it.
bool isLargeOnScreen(const ScreenOutline& outline, double pixels) {
    return !outline.points().empty() && magnitude(sizeOf(bounds(outline.points()))) > pixels;
}

/// Sets an outline off from art of any colour.
void paintEdging(QPainter& painter, const ScreenOutline& outline, const Theme& theme) {
    if (isLargeOnScreen(outline, 14)) {
        const bool isLarge = isLargeOnScreen(outline, 40);
        painter.setPen(QPen(withAlpha(theme.background, isLarge ? 220 : 170), isLarge ? 4 : 2.5));
        outline.redraw(painter);
    }
}

void paintShape(QPainter& painter, ScreenOutline& outline, const SceneLook& look, Slot slot,
                const QColor& color, bool smooth) {
    const Shape& shape = look.live.scene()[slot];
    const bool isSensor = hasRole(shape, sensorKey);
    outline.trace(viewOf(shape.geometry));
    QPen pen(color, smooth && look.isOverArt && isLargeOnScreen(outline, 40) ? 2 : 1,
             isSensor ? Qt::DashLine : Qt::SolidLine);
    if (look.isColliding(slot)) {
        pen.setColor(look.isSunk(slot) ? look.theme.colliding : look.theme.resting);
        // A line has no inside to hatch, and a resting shape is not hatched, so both are heavier.
        const double heavy = outline.isClosed() && !look.isOverArt ? 2 : 2.5;
        pen.setWidthF(!outline.isClosed() || (smooth && !look.isSunk(slot)) ? heavy : pen.widthF());
    }
    if (isSensor) {
        painter.setBrush(QBrush(withAlpha(color, 170), Qt::Dense7Pattern));
    } else {
        painter.setBrush(look.isOverArt ? QBrush() : withAlpha(color, shape.isStatic ? 105 : 42));
    }
    if (look.isSunk(slot)) {
        painter.setPen(Qt::NoPen);
        outline.redraw(painter);
        painter.setBrush(
            QBrush(withAlpha(look.theme.colliding, look.isOverArt ? 200 : 120), Qt::BDiagPattern));
    }
    painter.setPen(pen);
    outline.redraw(painter);
    if (hasRole(shape, oneWayKey)) {
        paintOneWayMarks(painter, outline, pen.color());
    }
}

void paintRegion(QPainter& painter, const SceneLook& look, const Aabb& region, bool smooth) {
    const LayerTable& layers = look.live.layers();
    std::vector<Slot> visible = look.live.index().slotsIn(grown(region, 8 * look.camera.pixel()));
    std::erase_if(visible, [&](Slot slot) { return layers.layerOf(slot).hidden; });
    std::ranges::sort(visible, [&](Slot a, Slot b) { return layers.isBehind(a, b); });

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, smooth);
    ScreenOutline outline(look.camera, smooth ? 0.08 : 0.25);
    if (look.isOverArt && smooth) {
        for (const Slot slot : visible) {
            outline.trace(viewOf(look.live.scene()[slot].geometry));
            paintEdging(painter, outline, look.theme);
        }
    }
    const Layer* layer = nullptr;
    QColor color;
    for (const Slot slot : visible) {
        if (layer != &layers.layerOf(slot)) {
            layer = &layers.layerOf(slot);
            color = look.theme.colorOf(layers.entries()[layers.numberOf(slot)]);
        }
        paintShape(painter, outline, look, slot, color, smooth);
    }

    painter.setBrush(withAlpha(look.theme.selection, 25));
    std::erase_if(visible, [&](Slot slot) { return !look.isSelected(slot); });
    painter.setPen(QPen(look.theme.selection, smooth ? 2 : 1)); // wide pens are slow
    const QPen selected = painter.pen();
    for (const Slot slot : visible) {
        painter.setPen(selected);
        outline.draw(painter, viewOf(look.live.scene()[slot].geometry));
        if (look.isColliding(slot)) {
            painter.setPen(QPen(look.isSunk(slot) ? look.theme.colliding : look.theme.resting,
                                selected.widthF(), Qt::DashLine));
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
    paintInBands(image, look.camera, inView < 20, [&](QImage& band, int top, const Aabb& region) {
        if (crowded) {
            rasteriseShapes(band, top, look, region);
        } else if (QPainter painter; band.height() > 0 && painter.begin(&band)) {
            painter.translate(0, -top / band.devicePixelRatio());
            painter.setBrushOrigin(QPointF(0, 0));
            paintRegion(painter, look, region, inView <= mostSmooth);
        }
    });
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
