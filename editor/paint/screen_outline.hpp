#pragma once

#include "paint/camera.hpp"

#include <QPainter>

#include <vector>

namespace colisa {

/// A shape as straight edges on the screen, cut off just outside the view. QPainter misplaces huge
/// circles and stalls on huge polygons, so it is never given either.
/// One object can trace many shapes, and keeps its buffers.
class ScreenOutline {
public:
    /// Arcs stray from their true place by no more than `tolerance` pixels.
    explicit ScreenOutline(const Camera& camera, double tolerance = 0.08);

    void trace(const ShapeView& shape);

    std::span<const Vec2> points() const { return m_points; }
    const std::vector<std::vector<Vec2>>& holes() const { return m_holes; }
    bool isClosed() const { return m_closed; }

    /// Traces the shape and draws it with the painter's pen and brush. One that is too small to
    /// see is drawn as a dot.
    void draw(QPainter& painter, const ShapeView& shape);

    /// Draws the last shape again.
    void redraw(QPainter& painter) const;

private:
    Vec2 onScreen(Vec2 point) const;
    void addVertices(std::span<const Vec2> vertices);
    void addCapsule(const Capsule& capsule);
    void addArc(Vec2 center, double radius, Vec2 from, Vec2 to, int depth);
    void clip();
    void clipTo(double Vec2::*coordinate, double limit, double inward);

    Camera m_camera;
    double m_tolerance;
    Aabb m_view;
    std::vector<Vec2> m_points;
    std::vector<std::vector<Vec2>> m_holes; ///< Those that are in view.
    std::vector<Vec2> m_spare;
    bool m_closed = false;
};

} // namespace colisa
