#include "paint/screen_outline.hpp"

#include "common/overloaded.hpp"
#include "geometry/overlap_basic.hpp"

#include <QPainterPath>

#include <utility>

namespace colisa {
namespace {

QPolygonF qPolygonOf(std::span<const Vec2> points) {
    QPolygonF polygon;
    polygon.reserve(static_cast<qsizetype>(points.size()));
    for (const Vec2 point : points) {
        polygon.append({point.x, point.y});
    }
    return polygon;
}

} // namespace

ScreenOutline::ScreenOutline(const Camera& camera, double tolerance)
    : m_camera(camera), m_tolerance(tolerance),
      m_view{{-8, -8}, {camera.size.width() + 8, camera.size.height() + 8}} {}

Vec2 ScreenOutline::onScreen(Vec2 point) const {
    const QPointF screen = m_camera.toScreen(point);
    return {screen.x(), screen.y()};
}

void ScreenOutline::trace(const ShapeView& shape) {
    m_points.clear();
    m_holes.clear();
    m_closed = true;
    const auto addPolygon = [&](const PolygonView& polygon) {
        for (std::size_t hole = 0; hole < polygon.holes.size(); ++hole) {
            addVertices(polygon.holes[hole]);
            clip();
            if (!m_points.empty()) {
                m_holes.push_back(std::exchange(m_points, {}));
            }
        }
        addVertices(polygon.points);
    };
    std::visit(Overloaded{[&](const Circle& circle) {
                              addCapsule({circle.center, circle.center, circle.radius});
                          },
                          [&](const Capsule& capsule) { addCapsule(capsule); }, addPolygon,
                          [&](const PolylineView& polyline) {
                              addVertices(polyline.points);
                              m_closed = false;
                          },
                          [&](const auto& box) { addVertices(corners(box)); }},
               shape);
    clip();
}

void ScreenOutline::clip() {
    if (!contains(m_view, bounds(m_points))) {
        clipTo(&Vec2::x, m_view.min.x, 1);
        clipTo(&Vec2::x, m_view.max.x, -1);
        clipTo(&Vec2::y, m_view.min.y, 1);
        clipTo(&Vec2::y, m_view.max.y, -1);
    }
}

void ScreenOutline::addVertices(std::span<const Vec2> vertices) {
    for (const Vec2 vertex : vertices) {
        const Vec2 point = onScreen(vertex);
        if (m_points.empty() || magnitude(point - m_points.back()) > 4 * m_tolerance) {
            m_points.push_back(point);
        }
    }
}

void ScreenOutline::addCapsule(const Capsule& capsule) {
    const Vec2 along{capsule.b.x - capsule.a.x, capsule.a.y - capsule.b.y};
    Vec2 direction = perpendicular(capsule.a == capsule.b ? Vec2{1, 0} : along / length(along));
    const double radius = capsule.radius * m_camera.scale;
    for (const Vec2 end : {onScreen(capsule.a), onScreen(capsule.b)}) {
        m_points.push_back(end + direction * radius);
        for (int quarter = 0; quarter < 2; ++quarter) {
            addArc(end, radius, direction, perpendicular(direction), 0);
            direction = perpendicular(direction);
        }
    }
}

/// Adds an arc of at most a quarter turn, without its first point. It is halved until it is flat
/// enough, but only where it can be seen, so a huge circle costs no more than a small one.
void ScreenOutline::addArc(Vec2 center, double radius, Vec2 from, Vec2 to, int depth) {
    const Vec2 end = center + to * radius;
    const double bulge = radius * dot(to - from, to - from) / 6; // at least its height
    if (bulge <= m_tolerance || depth > 52 ||
        (bulge > 2 && !overlap(grown(spanning(center + from * radius, end), bulge), m_view))) {
        m_points.push_back(end);
        return;
    }
    const Vec2 middle = (from + to) / length(from + to);
    addArc(center, radius, from, middle, depth + 1);
    addArc(center, radius, middle, to, depth + 1);
}

/// One pass of Sutherland-Hodgman clipping. What was outside comes to run along the unseen margin.
void ScreenOutline::clipTo(double Vec2::*coordinate, double limit, double inward) {
    const auto depth = [&](const Vec2& point) { return (point.*coordinate - limit) * inward; };
    m_spare.clear();
    for (std::size_t index = 0; index < m_points.size(); ++index) {
        const Vec2 point = m_points[index];
        const Vec2 previous =
            index > 0 ? m_points[index - 1] : m_points[m_closed ? m_points.size() - 1 : 0];
        if ((depth(previous) >= 0) != (depth(point) >= 0)) {
            // Measured from the nearer end, which loses the fewest digits.
            const bool fromPoint = std::abs(depth(point)) < std::abs(depth(previous));
            const Vec2 start = fromPoint ? point : previous;
            const Vec2 end = fromPoint ? previous : point;
            Vec2& cut = m_spare.emplace_back(
                start + (end - start) * (depth(start) / (depth(start) - depth(end))));
            cut.*coordinate = limit;
        }
        if (depth(point) >= 0) {
            m_spare.push_back(point);
        }
    }
    std::swap(m_points, m_spare);
}

void ScreenOutline::draw(QPainter& painter, const ShapeView& shape) {
    trace(shape);
    redraw(painter);
}

void ScreenOutline::redraw(QPainter& painter) const {
    if (m_points.empty()) {
        return;
    }
    const Aabb box = bounds(m_points);
    if (magnitude(sizeOf(box)) < 1.5) {
        painter.drawEllipse(QPointF(centerOf(box).x, centerOf(box).y), 1, 1);
        return;
    }
    if (!m_holes.empty()) {
        QPainterPath path; // which leaves out what an even number of rings go round
        path.addPolygon(qPolygonOf(m_points));
        path.closeSubpath();
        for (const std::vector<Vec2>& hole : m_holes) {
            path.addPolygon(qPolygonOf(hole));
            path.closeSubpath();
        }
        painter.drawPath(path);
    } else if (m_closed) {
        painter.drawPolygon(qPolygonOf(m_points), Qt::WindingFill);
    } else {
        painter.drawPolyline(qPolygonOf(m_points));
    }
}

} // namespace colisa
