#include "report/answer_painter.hpp"

#include "geometry/outline.hpp"
#include "paint/contact_painter.hpp"
#include "paint/screen_outline.hpp"
#include "report/overlay_painter.hpp"
#include "scene/transform.hpp"
#include "translation/text.hpp"

#include <set>

namespace colisa {
namespace {

/// With more marks than this, they are drawn thinner, and without their normals.
constexpr std::size_t mostBoldAnswers = 24;
constexpr std::size_t mostAnswersDrawn = 4000;

QPen penForAnswer(AnswerMark::Source source, bool isCrowded, const Theme& theme) {
    if (source == AnswerMark::Referee) {
        return {withAlpha(theme.good, 85), isCrowded ? 3.0 : 7.0, Qt::SolidLine, Qt::RoundCap,
                Qt::RoundJoin};
    }
    if (source == AnswerMark::Right) {
        return {theme.text, isCrowded ? 0.6 : 1.4};
    }
    return {source == AnswerMark::Loose ? theme.warning : theme.missed, isCrowded ? 1.0 : 1.8,
            source == AnswerMark::Loose ? Qt::DashLine : Qt::SolidLine};
}

/// The mover where it stops, and the two lines along which its sides went.
void paintSweep(QPainter& painter, const Geometry& mover, Vec2 by, ScreenOutline& screen) {
    screen.draw(painter, viewOf(translated(mover, by)));
    if (by == Vec2{0, 0}) {
        return;
    }
    const Outline outline(viewOf(mover));
    const Vec2 across = normalised(perpendicular(by));
    for (const Vec2 side : {across, -across}) {
        const Vec2 farthest =
            std::ranges::max(outline.points(), {}, [&](Vec2 point) { return dot(point, side); }) +
            side * outline.radius();
        screen.draw(painter, PolylineView{std::array{farthest, farthest + by}});
    }
}

void paintAnswer(QPainter& painter, const AnswerMark& mark, bool isCrowded, const Camera& camera) {
    ScreenOutline screen(camera);
    painter.setBrush(Qt::NoBrush);
    if (mark.mover) {
        paintSweep(painter, *mark.mover, mark.to - mark.from, screen);
    }
    if (mark.mover && mark.normal == Vec2{0, 0} && mark.source != AnswerMark::Referee) {
        paintArrow(painter, mark.from, mark.to, camera);
    } else {
        screen.draw(painter, PolylineView{std::array{mark.from, mark.to}});
    }
    if (!mark.hasEnd || !contains(camera.visible(8), {mark.to, mark.to})) {
        return;
    }
    if (mark.normal != Vec2{0, 0} && !isCrowded) {
        paintArrow(painter, mark.to, mark.to + mark.normal * (30 * camera.pixel()), camera);
    }
    if (!mark.mover) {
        painter.setBrush(painter.pen().color());
        painter.drawEllipse(camera.toScreen(mark.to), isCrowded ? 1.5 : 3, isCrowded ? 1.5 : 3);
    }
}

} // namespace

void paintProbes(QPainter& painter, std::span<const Probe> probes, const Camera& camera,
                 const Theme& theme) {
    ScreenOutline screen(camera);
    painter.save();
    painter.setPen(QPen(withAlpha(theme.faintText, probes.size() > mostBoldAnswers ? 50 : 255), 1,
                        Qt::DashLine));
    for (const Probe& probe : probes.first(std::min(probes.size(), mostAnswersDrawn))) {
        if (const auto* region = std::get_if<RegionProbe>(&probe)) {
            paintFigures(painter, std::array{Figure{flatten(region->box), COLISA_PARTING}}, camera,
                         theme);
        } else if (const auto* ray = std::get_if<RayProbe>(&probe)) {
            screen.draw(painter, PolylineView{std::array{ray->start, ray->end}});
        }
    }
    painter.restore();
}

void paintAnswers(QPainter& painter, std::span<const AnswerMark> answers, const Camera& camera,
                  const Theme& theme) {
    const bool isCrowded = answers.size() > mostBoldAnswers;
    painter.save();
    for (const auto source :
         {AnswerMark::Referee, AnswerMark::Right, AnswerMark::Loose, AnswerMark::Wrong}) {
        painter.setPen(penForAnswer(source, isCrowded, theme));
        for (std::size_t drawn = 0; const AnswerMark& mark : answers) {
            if (mark.source == source && ++drawn <= mostAnswersDrawn) {
                paintAnswer(painter, mark, isCrowded, camera);
            }
        }
    }
    painter.restore();
}

void paintAnswerLegend(QPainter& painter, std::span<const AnswerMark> answers, QPointF corner,
                       const Theme& theme) {
    const std::array names{Message::tr("referee"), Message::tr("right"), Message::tr("loose"),
                           Message::tr("wrong")};
    std::set<AnswerMark::Source> sources;
    for (const AnswerMark& mark : answers) {
        sources.insert(mark.source);
    }
    const double line = painter.fontMetrics().height() + 4;
    corner.ry() -= line;
    painter.save();
    for (const AnswerMark::Source source : sources) {
        const QString name = toQString(names.at(source));
        const QRectF box(corner, QSizeF(painter.fontMetrics().horizontalAdvance(name) + 36, line));
        painter.fillRect(box, withAlpha(theme.background, 225));
        painter.setPen(penForAnswer(source, false, theme));
        painter.drawLine(corner + QPointF(7, line / 2), corner + QPointF(23, line / 2));
        painter.setPen(theme.text);
        painter.drawText(box.adjusted(30, 0, 0, 0), Qt::AlignVCenter, name);
        corner = box.topRight();
    }
    painter.restore();
}

} // namespace colisa
