#include "gui/canvas/feedback_painter.hpp"

#include "paint/screen_outline.hpp"
#include "translation/text.hpp"

#include <QPainter>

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

} // namespace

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
