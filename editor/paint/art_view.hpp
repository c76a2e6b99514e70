#pragma once

#include "paint/art_painter.hpp"

namespace colisa {

/// The art that a view shows, kept from frame to frame. After a pan only what has come into view is
/// drawn, so panning costs the same however many cells and layers there are.
class ArtView {
public:
    /// Call this when the art, or a shape that it follows, may have changed.
    void outdate() { m_drawnFor.reset(); }

    /// An image of that many pixels, which is clear where there is no art.
    const QImage& imageFor(const SceneLook& look, ArtImages& images, QSize pixels, double ratio);

private:
    /// How far the last image must move to suit the camera, if that is by whole pixels.
    std::optional<QPoint> shiftFor(const Camera& camera, QSize pixels) const;

    QImage m_image;
    QImage m_spare;
    std::optional<Camera> m_drawnFor; ///< In the image's own pixels.
};

} // namespace colisa
