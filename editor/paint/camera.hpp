#pragma once

#include "geometry/bounds.hpp"

#include <QPointF>
#include <QSizeF>

namespace colisa {

/// Which part of a scene a view shows. The transform is done here in double, and never by
/// QPainter, which misplaces things when zoomed far in. The scene's y points up, the screen's down.
struct Camera {
    Vec2 center{0, 0};
    double scale = 32; ///< Pixels to a unit.
    QSizeF size{800, 600};

    QPointF toScreen(Vec2 point) const {
        return {(point.x - center.x) * scale + size.width() / 2,
                (center.y - point.y) * scale + size.height() / 2};
    }

    Vec2 toScene(QPointF point) const {
        return {center.x + (point.x() - size.width() / 2) / scale,
                center.y - (point.y() - size.height() / 2) / scale};
    }

    double pixel() const { return 1 / scale; }

    /// What is on screen, and a margin of some pixels.
    Aabb visible(double margin = 2) const;

    /// Shows the box with a margin round it. An empty box gives the starting view.
    void fit(const Aabb& box);

    /// The box that `fit` would turn into this very view.
    Aabb framed() const;

    /// Keeps the point under `anchor` where it is. It stops where doubles run out of digits.
    void zoom(double factor, QPointF anchor);
    void pan(QPointF pixels);

    /// The same view on a screen with `ratio` device pixels to a pixel.
    Camera magnified(double ratio) const { return {center, scale * ratio, size * ratio}; }

    bool operator==(const Camera&) const = default;
};

} // namespace colisa
