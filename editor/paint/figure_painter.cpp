#include "paint/figure_painter.hpp"

#include "geometry/contact.hpp"
#include "paint/screen_outline.hpp"

#include <QPainter>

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

void paintArrow(QPainter& painter, Vec2 from, Vec2 to, const Camera& camera) {
    ScreenOutline outline(camera);
    outline.draw(painter, PolylineView{std::array{from, to}});
    if (length(to - from) * camera.scale > 3) {
        const Vec2 back = normalised(from - to) * (7 * camera.pixel());
        outline.draw(painter, PolylineView{std::array{to + back + perpendicular(back) * 0.5, to,
                                                      to + back - perpendicular(back) * 0.5}});
    }
}

void paintContacts(QPainter& painter, const SceneLook& look) {
    const LiveScene& live = look.live;
    const Aabb view = look.camera.visible();
    const auto isShown = [&](Slot slot) { return !live.layers().layerOf(slot).hidden; };
    int drawn = 0;
    int tried = 0;
    const auto isEnough = [&] { return drawn >= 300 || ++tried > 20'000; };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(look.theme.text, 1.5));
    painter.setBrush(look.theme.background);
    live.index().any(view, [&](Slot a) {
        const Shape& first = live.scene()[a];
        return isEnough() ||
               (live.collides(a) && isShown(a) &&
                live.index().any(boundsOf(first.geometry), [&](Slot b) {
                    const Shape& second = live.scene()[b];
                    const bool counts = first.id < second.id && isShown(b) &&
                                        live.scene().info.canPair(first, second) &&
                                        overlap(view, boundsOf(second.geometry));
                    if (const auto contact = counts
                                                 ? contactBetween(colisa::viewOf(first.geometry),
                                                                  colisa::viewOf(second.geometry))
                                                 : std::nullopt) {
                        paintArrow(painter, contact->point,
                                   contact->point + contact->normal * contact->depth, look.camera);
                        if (contains(view, {contact->point, contact->point})) {
                            painter.drawEllipse(look.camera.toScreen(contact->point), 2.5, 2.5);
                        }
                        ++drawn;
                    }
                    return isEnough();
                }));
    });
    painter.restore();
}

} // namespace colisa
