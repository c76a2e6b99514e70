#include "paint/camera.hpp"

namespace colisa {
namespace {

/// How much of the view a fitted box takes up.
constexpr double fittedShare = 0.88;

/// Limits the zoom, so that a pixel spans several doubles and the largest scene stays visible.
double allowedScale(double scale, Vec2 place) {
    return std::clamp(scale, 1e-30,
                      std::max(1e-30, 1 / std::max(4 * epsilon * magnitude(place), 1e-240)));
}

} // namespace

Aabb Camera::visible(double margin) const {
    return spanning(toScene({-margin, -margin}),
                    toScene({size.width() + margin, size.height() + margin}));
}

void Camera::fit(const Aabb& box) {
    const Vec2 extent = isEmpty(box) ? Vec2{0, 0} : sizeOf(box);
    center = isEmpty(box) ? Vec2{0, 0} : centerOf(box);
    const double unitsToAPixel =
        std::max(extent.x / std::max(size.width(), 1.0), extent.y / std::max(size.height(), 1.0));
    scale = allowedScale(unitsToAPixel > 0 ? fittedShare / unitsToAPixel : Camera().scale, center);
}

Aabb Camera::framed() const {
    const Vec2 half = Vec2{size.width(), size.height()} * (fittedShare / 2 / scale);
    return {center - half, center + half};
}

void Camera::zoom(double factor, QPointF anchor) {
    const Vec2 held = toScene(anchor);
    scale = allowedScale(scale * factor, held);
    center = center + (held - toScene(anchor));
}

void Camera::pan(QPointF pixels) {
    center = center - Vec2{pixels.x(), -pixels.y()} / scale;
}

} // namespace colisa
