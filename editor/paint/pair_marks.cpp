#include "paint/pair_marks.hpp"

#include "compare/findings.hpp"
#include "geometry/overlap_basic.hpp"
#include "paint/screen_outline.hpp"
#include "scene/transform.hpp"
#include "support/text.hpp"

#include <QPainter>

#include <set>

namespace colisa {
namespace {

QColor colorFor(Disagreement::Kind kind, const Theme& theme) {
    return std::array{theme.missed, theme.missed, theme.missed, theme.warning, theme.faintText}.at(
        kind);
}

void paintSymbol(QPainter& painter, Disagreement::Kind kind, QPointF at, const Theme& theme) {
    const bool isFault = kind <= Disagreement::Repeated;
    const QColor color = colorFor(kind, theme);
    painter.setPen(QPen(color, 1));
    painter.setBrush(isFault ? color : theme.background);
    painter.drawEllipse(at, 6, 6);
    painter.setPen(QPen(isFault ? theme.background : color, 1.6));
    const auto stroke = [&](double x1, double y1, double x2, double y2) {
        painter.drawLine(at + QPointF(x1, y1), at + QPointF(x2, y2));
    };
    if (kind == Disagreement::Missed) {
        stroke(-2.5, -2.5, 2.5, 2.5);
        stroke(-2.5, 2.5, 2.5, -2.5);
    } else if (kind == Disagreement::Repeated) {
        stroke(-1.7, -3, -1.7, 3);
        stroke(1.7, -3, 1.7, 3);
    } else {
        stroke(-3, 0, 3, 0);
        if (kind != Disagreement::Borderline) {
            stroke(0, -3, 0, 3);
        }
    }
}

} // namespace

PairMark markFor(Disagreement::Kind kind, const Geometry& a, const Geometry& b) {
    // The middle of what the bounds share, or of the gap between them.
    const Aabb first = boundsOf(a);
    const Aabb second = boundsOf(b);
    return {kind, pivotOf(a), pivotOf(b),
            centerOf({highest(first.min, second.min), lowest(first.max, second.max)})};
}

void paintPairMarks(QPainter& painter, std::span<const PairMark> marks, const Camera& camera,
                    const Theme& theme) {
    // Faults come first, and one mark to a patch of screen is all that can be read.
    constexpr double patch = 13;
    constexpr std::size_t mostDrawn = 1500;
    const Aabb view = camera.visible(patch);
    std::set<std::pair<int, int>> taken;
    std::vector<const PairMark*> drawn;
    for (const bool faults : {true, false}) {
        for (const PairMark& mark : marks) {
            if ((mark.kind <= Disagreement::Repeated) == faults && drawn.size() < mostDrawn &&
                contains(view, {mark.place, mark.place})) {
                const QPointF cell = camera.toScreen(mark.place) / patch;
                if (taken.emplace(cell.x(), cell.y()).second) {
                    drawn.push_back(&mark);
                }
            }
        }
    }
    std::reverse(drawn.begin(), drawn.end());

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    ScreenOutline outline(camera);
    for (const PairMark* mark : drawn) {
        painter.setPen(QPen(colorFor(mark->kind, theme), 1,
                            mark->kind == Disagreement::Missed ? Qt::SolidLine : Qt::DashLine));
        const std::array path{mark->from, mark->place, mark->to};
        outline.draw(painter, PolylineView{path});
    }
    for (const PairMark* mark : drawn) {
        paintSymbol(painter, mark->kind, camera.toScreen(mark->place), theme);
    }
    painter.restore();
}

void paintPairLegend(QPainter& painter, std::span<const PairMark> marks, QPointF corner,
                     const Theme& theme) {
    std::set<Disagreement::Kind> kinds;
    int width = 0;
    for (const PairMark& mark : marks) {
        if (kinds.insert(mark.kind).second) {
            width = std::max(width, painter.fontMetrics().horizontalAdvance(
                                        toQString(disagreementName(mark.kind))));
        }
    }
    if (kinds.empty()) {
        return;
    }
    const double line = painter.fontMetrics().height() + 4;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.majorGrid);
    painter.setBrush(withAlpha(theme.background, 235));
    painter.drawRoundedRect(
        QRectF(corner, QSizeF(width + 36, line * static_cast<double>(kinds.size()) + 6)), 4, 4);
    double top = corner.y() + 3;
    for (const Disagreement::Kind kind : kinds) {
        paintSymbol(painter, kind, {corner.x() + 14, top + line / 2}, theme);
        painter.setPen(theme.text);
        painter.drawText(QRectF(corner.x() + 27, top, width + 4, line), Qt::AlignVCenter,
                         toQString(disagreementName(kind)));
        top += line;
    }
    painter.restore();
}

} // namespace colisa
