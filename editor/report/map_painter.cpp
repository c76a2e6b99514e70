#include "report/map_painter.hpp"

#include "paint/contact_painter.hpp"
#include "paint/screen_outline.hpp"
#include "scene/transform.hpp"
#include "translation/text.hpp"

namespace colisa {
namespace {

constexpr double mapShareOfWidth = 0.55;

void fillCells(QPainter& painter, const QRectF& cells, ErrorMap::Cell kind, const Theme& theme) {
    const std::array<QColor, ErrorMap::cellKinds> colors{theme.background,
                                                         withAlpha(theme.good, 70),
                                                         withAlpha(theme.faintText, 60),
                                                         theme.faintText,
                                                         withAlpha(theme.warning, 110),
                                                         theme.colliding,
                                                         theme.missed,
                                                         theme.selection};
    painter.fillRect(cells, colors.at(kind));
    if (kind >= ErrorMap::WrongExtra) {
        const std::array patterns{Qt::HorPattern, Qt::BDiagPattern, Qt::VerPattern};
        painter.fillRect(cells, QBrush(withAlpha(theme.background, 170),
                                       patterns.at(kind - ErrorMap::WrongExtra)));
    }
}

void paintCells(QPainter& painter, const QRectF& square, const ErrorMap& map, const Theme& theme) {
    const auto edge = [&](int cell) { return std::round(square.width() * cell / map.side); };
    auto cell = map.cells.begin();
    for (int row = 0; row < map.side; ++row) {
        for (int first = 0, last = 0; first < map.side; first = last) {
            const ErrorMap::Cell kind = *cell;
            for (; last < map.side && *cell == kind; ++cell) {
                ++last;
            }
            if (kind != ErrorMap::Apart) {
                fillCells(
                    painter,
                    QRectF(QPointF(edge(first), edge(row)), QPointF(edge(last), edge(row + 1)))
                        .translated(square.topLeft()),
                    kind, theme);
            }
        }
    }
}

void paintMapShapes(QPainter& painter, const QRectF& square, const ErrorMap& map,
                    const Theme& theme) {
    const Camera camera{centerOf(map.area), square.width() / sizeOf(map.area).x, square.size()};
    ScreenOutline outline(camera);
    painter.save();
    painter.setClipRect(square);
    painter.translate(square.topLeft());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.text, 2));
    outline.draw(painter, viewOf(map.still));

    // The swept shape is shown once, in the corner, with a dot on its pivot.
    const Aabb box = merged(boundsOf(map.swept), pivotOf(map.swept) + map.move);
    const Geometry shown = translated(map.swept, map.area.min + sizeOf(map.area) * 0.02 - box.min);
    painter.setPen(QPen(theme.text, 1, Qt::DashLine));
    outline.draw(painter, viewOf(shown));
    painter.setPen(QPen(theme.text, 1));
    if (map.question == &raysQuestion()) {
        paintArrow(painter, pivotOf(shown), pointsOf(shown)->back(), camera);
    } else if (map.move != Vec2{0, 0}) {
        paintArrow(painter, pivotOf(shown), pivotOf(shown) + map.move, camera);
    }
    painter.setBrush(theme.text);
    painter.setPen(Qt::NoPen);
    painter.drawEllipse(camera.toScreen(pivotOf(shown)), 2, 2);
    painter.restore();
}

} // namespace

QRectF mapSquareIn(const QRectF& area) {
    const double side = std::floor(std::min(area.height(), area.width() * mapShareOfWidth)) - 8;
    return {area.topLeft() + QPointF(4, 4), QSizeF(side, side)};
}

void paintErrorMap(QPainter& painter, const QRectF& area, const ErrorMap& map, const Theme& theme) {
    const QRectF square = mapSquareIn(area);
    painter.save();
    painter.fillRect(area, theme.background);
    paintCells(painter, square, map, theme);
    paintMapShapes(painter, square, map, theme);
    painter.setPen(theme.axis);
    painter.drawRect(square);

    // In a narrow panel the legend shrinks, rather than lose its counts.
    const double needed = painter.fontMetrics().horizontalAdvance(
                              toQString(map.nameOf(ErrorMap::WrongExtra)) + ": 00000") +
                          2.3 * painter.fontMetrics().height();
    if (const double room = area.right() - square.right(); room < needed) {
        QFont font = painter.font();
        font.setPixelSize(
            std::max(8, static_cast<int>(painter.fontInfo().pixelSize() * room / needed)));
        painter.setFont(font);
    }
    const double line = painter.fontMetrics().height();
    QRectF text(QPointF(square.right() + line * 0.6, square.top()),
                area.bottomRight() - QPointF(4, 0));
    painter.setPen(theme.text);
    for (const ErrorMap::Cell kind :
         {ErrorMap::Missed, ErrorMap::WrongExtra, ErrorMap::WrongValue, ErrorMap::LooseExtra,
          ErrorMap::Borderline, ErrorMap::Skipped, ErrorMap::Colliding}) {
        if (map.count(kind) > 0 || kind == ErrorMap::WrongExtra || kind == ErrorMap::Missed) {
            fillCells(painter, QRectF(text.topLeft(), QSizeF(line, line)), kind, theme);
            painter.drawText(
                text.adjusted(line * 1.4, 0, 0, 0), Qt::TextSingleLine,
                toQString(Message::tr("%1: %2").arg(map.nameOf(kind), map.count(kind))));
            text.setTop(text.top() + line * 1.3);
        }
    }
    painter.setPen(theme.faintText);
    painter.drawText(
        text, Qt::TextWordWrap,
        toQString(Message::tr("The dashed shape is tried at every place. Its dot says where.")));
    painter.restore();
}

QByteArray mapPicture(const ErrorMap& map, PictureFormat format) {
    return diagramPicture({790, 488}, format, [&](QPainter& painter, const QRectF& area) {
        paintErrorMap(painter, area, map, Theme::light());
    });
}

} // namespace colisa
