#include "gui/canvas/overlay.hpp"

#include "paint/screen_outline.hpp"
#include "report/answer_painter.hpp"
#include "scene/transform.hpp"
#include "scene/vertices.hpp"
#include "shaping/rings.hpp"
#include "translation/text.hpp"

namespace colisa {
namespace {

/// A square for a corner, a diamond for an edge, and a small cross for the grid.
void paintSnap(QPainter& painter, const Snap& snap, const Camera& camera, const Theme& theme) {
    const QPointF at = camera.toScreen(snap.mark);
    painter.setPen(QPen(snap.target == Snap::Grid ? theme.selection : theme.good, 1.6));
    painter.setBrush(Qt::NoBrush);
    if (snap.target == Snap::Corner) {
        painter.drawRect(QRectF(at - QPointF(5, 5), QSizeF(10, 10)));
    } else if (snap.target == Snap::Edge) {
        painter.drawPolygon(QPolygonF(
            {at + QPointF(-7, 0), at + QPointF(0, -7), at + QPointF(7, 0), at + QPointF(0, 7)}));
    } else if (snap.target == Snap::Grid) {
        painter.drawLine(at - QPointF(4, 0), at + QPointF(4, 0));
        painter.drawLine(at - QPointF(0, 4), at + QPointF(0, 4));
    }
}

QRectF boxFor(const QPainter& painter, const QString& text, const Camera& camera) {
    const QRectF room(0, 0, std::max(camera.size.width() - 60, 100.0), camera.size.height());
    return QFontMetricsF(painter.font())
        .boundingRect(room, Qt::TextWordWrap, text)
        .adjusted(0, 0, 18, 8);
}

void paintNote(QPainter& painter, const QRectF& box, const QString& text, const QColor& ground,
               const QColor& ink) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(ground);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(ink);
    painter.drawText(box.adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

/// Over a scene that is faded for it. Fills and vertices are left out where there are too many to
/// draw quickly, or to tell apart.
void paintPreview(QPainter& painter, std::span<const Geometry> shapes, const SceneLook& look) {
    constexpr std::size_t mostDetailed = 5000;
    std::vector<const Geometry*> inView;
    std::size_t vertices = 0;
    for (const Geometry& shape : shapes) {
        if (overlap(boundsOf(shape), look.camera.visible())) {
            inView.push_back(&shape);
            vertices += vertexCountOf(shape);
        }
    }
    const bool isDetailed = vertices + inView.size() <= mostDetailed;
    painter.save();
    painter.fillRect(QRectF({0, 0}, look.camera.size), withAlpha(look.theme.background, 120));
    painter.setRenderHint(QPainter::Antialiasing, isDetailed);
    ScreenOutline outline(look.camera);
    for (const Geometry* shape : inView) {
        painter.setPen(QPen(look.theme.good, isDetailed ? 1.5 : 0));
        painter.setBrush(isDetailed ? withAlpha(look.theme.good, 50) : QBrush());
        outline.draw(painter, viewOf(*shape));
        painter.setPen(QPen(look.theme.good, 5, Qt::SolidLine, Qt::RoundCap));
        for (const VertexPlace place :
             isDetailed ? verticesOf(*shape) : std::vector<VertexPlace>()) {
            if (const Vec2 vertex = vertexAt(*shape, place);
                contains(look.camera.visible(), {vertex, vertex})) {
                painter.drawPoint(look.camera.toScreen(vertex));
            }
        }
    }
    painter.restore();
}

void paintSpot(QPainter& painter, Vec2 spot, const SceneLook& look) {
    if (contains(look.camera.visible(), {spot, spot})) {
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(look.theme.background, 5), QPen(look.theme.colliding, 2.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(look.camera.toScreen(spot), 26, 26);
        }
    }
}

} // namespace

void paintOverlay(QPainter& painter, const Overlay& overlay, const SceneLook& look) {
    painter.save();
    painter.setOpacity(overlay.stale ? 0.3 : 1);
    paintFigures(painter, overlay.figures, look.camera, look.theme);
    if (overlay.stale) {
        painter.restore();
        return;
    }
    if (!overlay.preview->empty()) {
        paintPreview(painter, *overlay.preview, look);
    }
    if (overlay.spot) {
        paintSpot(painter, *overlay.spot, look);
    }
    const Scene& scene = look.live.scene();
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
        tag({look.camera.size.width() - width - 6, line + 14, width, line}, overlay.caption,
            look.theme.good);
    }
    painter.restore();
}

void paintProbeOverlay(QPainter& painter, const ProbeOverlay& overlay, const SceneLook& look) {
    const Scene& scene = look.live.scene();
    painter.save();
    ScreenOutline outline(look.camera);
    painter.setPen(QPen(look.theme.good, 1));
    painter.setBrush(QBrush(withAlpha(look.theme.good, 150), Qt::Dense6Pattern));
    for (const Slot slot :
         std::span(overlay.picked).first(std::min<std::size_t>(overlay.picked.size(), 2000))) {
        if (scene.has(slot)) {
            outline.draw(painter, viewOf(scene[slot].geometry));
        }
    }
    paintAnswers(painter, overlay.answers, look.camera, look.theme);

    const QPointF corner(look.camera.size.width() - 6, look.camera.size.height() - 22);
    if (!overlay.captions.isEmpty()) {
        const QString text = overlay.captions.join('\n');
        QRectF box = boxFor(painter, text, look.camera);
        box.moveBottomRight(corner);
        paintNote(painter, box, text, overlay.hasFault ? look.theme.missed : look.theme.good,
                  look.theme.background);
    }
    paintAnswerLegend(painter, overlay.answers, {44, 2 * painter.fontMetrics().height() + 16.0},
                      look.theme);
    painter.restore();
}

void paintFeedback(QPainter& painter, const Feedback& feedback, QPointF pointer,
                   const Camera& camera, const Theme& theme) {
    if (feedback.ghost) {
        const QColor& color = feedback.problem ? theme.colliding : theme.selection;
        painter.setPen(QPen(color, 1.5, feedback.problem ? Qt::DashLine : Qt::SolidLine));
        painter.setBrush(withAlpha(color, 40));
        ScreenOutline(camera).draw(painter, viewOf(*feedback.ghost));
    }
    if (feedback.snap) {
        paintSnap(painter, *feedback.snap, camera, theme);
    }
    if (!feedback.readout.isEmpty()) {
        QRectF box = boxFor(painter, feedback.readout, camera);
        box.moveTo(std::min(pointer.x() + 16, camera.size.width() - box.width()),
                   std::min(pointer.y() + 16, camera.size.height() - box.height()));
        paintNote(painter, box, feedback.readout, withAlpha(theme.text, 220), theme.background);
    }
    if (feedback.problem) {
        const QString text = Tool::tr("Not applied: %1").arg(toQString(*feedback.problem));
        QRectF box = boxFor(painter, text, camera);
        box.moveTo((camera.size.width() - box.width()) / 2, 10);
        paintNote(painter, box, text, theme.colliding, theme.background);
    }
}

} // namespace colisa
