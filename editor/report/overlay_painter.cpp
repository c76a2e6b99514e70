#include "report/overlay_painter.hpp"

#include "paint/screen_outline.hpp"
#include "report/wording.hpp"
#include "scene/transform.hpp"
#include "translation/text.hpp"

#include <set>

namespace colisa {
namespace {

QColor colorFor(JudgedPair::Kind kind, const Theme& theme) {
    return std::array{theme.missed,    theme.missed,    theme.missed, theme.warning,
                      theme.faintText, theme.faintText, theme.good}
        .at(kind);
}

void paintSymbol(QPainter& painter, JudgedPair::Kind kind, QPointF at, const Theme& theme) {
    const bool isFault = kind <= JudgedPair::Repeated;
    const QColor color = colorFor(kind, theme);
    painter.setPen(QPen(color, 1));
    painter.setBrush(isFault ? color : theme.background);
    painter.drawEllipse(at, 6, 6);
    painter.setPen(QPen(isFault ? theme.background : color, 1.6));
    const auto stroke = [&](double x1, double y1, double x2, double y2) {
        painter.drawLine(at + QPointF(x1, y1), at + QPointF(x2, y2));
    };
    if (kind == JudgedPair::Missed) {
        stroke(-2.5, -2.5, 2.5, 2.5);
        stroke(-2.5, 2.5, 2.5, -2.5);
    } else if (kind == JudgedPair::Agreed) {
        stroke(-3, 0, -1, 2.4);
        stroke(-1, 2.4, 3, -2.4);
    } else if (kind == JudgedPair::Repeated) {
        stroke(-1.7, -3, -1.7, 3);
        stroke(1.7, -3, 1.7, 3);
    } else if (kind == JudgedPair::Skipped) {
        stroke(-2.5, 2.5, 2.5, -2.5);
    } else {
        stroke(-3, 0, 3, 0);
        if (kind != JudgedPair::Borderline) {
            stroke(0, -3, 0, 3);
        }
    }
}

ShapeView viewOf(const Figure& figure) {
    colisa_scene alone{};
    alone.count = 1;
    alone.shapes = &figure.shape;
    return Shapes(alone)[0];
}

} // namespace

std::vector<PairMark> marksFor(std::span<const JudgedPair> pairs, const Scene& scene) {
    std::vector<PairMark> marks;
    marks.reserve(pairs.size());
    for (const JudgedPair& pair : pairs) {
        const Geometry& a = scene[pair.a].geometry;
        const Geometry& b = scene[pair.b].geometry;
        marks.push_back({pair.kind, pivotOf(a), pivotOf(b), placeBetween(a, b), pair.a, pair.b});
    }
    return marks;
}

void paintPairMarks(QPainter& painter, std::span<const PairMark> marks, const Camera& camera,
                    const Theme& theme) {
    // Faults come first, and one mark to a patch of screen is all that can be read.
    constexpr double patch = 13;
    constexpr std::size_t mostDrawn = 800;
    constexpr std::size_t mostWithLines = 60;
    const Aabb view = camera.visible(patch);
    std::set<std::pair<int, int>> taken;
    std::vector<const PairMark*> drawn;
    std::size_t inView = 0;
    for (std::size_t kind = 0; kind < JudgedPair::kindCount; ++kind) {
        for (const PairMark& mark : marks) {
            if (mark.kind == kind && drawn.size() < mostDrawn &&
                contains(view, {mark.place, mark.place})) {
                ++inView;
                const QPointF cell = camera.toScreen(mark.place) / patch;
                if (taken.emplace(cell.x(), cell.y()).second) {
                    drawn.push_back(&mark);
                }
            }
        }
    }
    std::ranges::reverse(drawn);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    ScreenOutline outline(camera);
    for (const PairMark* mark : drawn) {
        if (mark->kind == JudgedPair::Agreed ||
            (inView > mostWithLines && mark->kind > JudgedPair::Repeated)) {
            continue;
        }
        painter.setPen(QPen(colorFor(mark->kind, theme), 1,
                            mark->kind == JudgedPair::Missed ? Qt::SolidLine : Qt::DashLine));
        const std::array path{mark->from, mark->place, mark->to};
        outline.draw(painter, PolylineView{path});
    }
    for (const PairMark* mark : drawn) {
        const QPointF at = camera.toScreen(mark->place);
        if (inView > mostWithLines &&
            mark->kind > JudgedPair::LooseExtra) { // or they would hide the scene
            painter.fillRect(QRectF(at - QPointF(1.5, 1.5), QSizeF(3, 3)),
                             colorFor(mark->kind, theme));
        } else {
            paintSymbol(painter, mark->kind, at, theme);
        }
    }
    painter.restore();
}

void paintCollisionMarks(QPainter& painter, std::span<const Collision> collisions,
                         const Camera& camera, const Theme& theme) {
    constexpr std::size_t mostDrawn = 500; // any more would hide the scene
    const Aabb view = camera.visible();
    std::size_t drawn = 0;
    painter.save();
    painter.setPen(QPen(theme.background, 1.5));
    for (const Collision& collision : collisions) {
        if (contains(view, {collision.place, collision.place}) && ++drawn <= mostDrawn) {
            painter.setBrush(collision.touch == Touch::Sunk ? theme.colliding : theme.resting);
            painter.drawEllipse(camera.toScreen(collision.place), 4.5, 4.5);
        }
    }
    painter.restore();
}

void paintPairLegend(QPainter& painter, std::span<const PairMark> marks, QPointF corner,
                     const Theme& theme) {
    std::set<JudgedPair::Kind> kinds;
    for (const PairMark& mark : marks) {
        kinds.insert(mark.kind);
    }
    const double line = painter.fontMetrics().height() + 4;
    const double left = corner.x();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const JudgedPair::Kind kind : kinds) {
        const QString name = toQString(pairKindName(kind));
        const double width = painter.fontMetrics().horizontalAdvance(name) + 28;
        if (corner.x() > left && corner.x() + width > painter.window().width()) {
            corner = {left, corner.y() + line};
        }
        const QRectF box(corner, QSizeF(width, line));
        painter.fillRect(box, withAlpha(theme.background, 225));
        paintSymbol(painter, kind, corner + QPointF(10, line / 2), theme);
        painter.setPen(theme.text);
        painter.drawText(box.adjusted(21, 0, 0, 0), Qt::AlignVCenter, name);
        corner = box.topRight();
    }
    painter.restore();
}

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
