#include "paint/art_view.hpp"

namespace colisa {

std::optional<QPoint> ArtView::shiftFor(const Camera& camera, QSize pixels) const {
    if (!m_drawnFor || m_drawnFor->scale != camera.scale || m_drawnFor->size != camera.size ||
        m_image.size() != pixels) {
        return std::nullopt;
    }
    const QPointF shift = camera.toScreen(m_drawnFor->center) - camera.toScreen(camera.center);
    const bool overlaps =
        std::abs(shift.x()) < pixels.width() && std::abs(shift.y()) < pixels.height();
    if (!overlaps) {
        return std::nullopt;
    }
    return (shift - shift.toPoint()).manhattanLength() < 1e-6 ? std::optional(shift.toPoint())
                                                              : std::nullopt;
}

const QImage& ArtView::imageFor(const SceneLook& look, ArtImages& images, QSize pixels,
                                double ratio) {
    const Camera camera = look.camera.magnified(ratio);
    const std::optional<QPoint> shift = shiftFor(camera, pixels);
    if (shift == QPoint()) {
        return m_image;
    }
    if (m_spare.size() != pixels) {
        m_spare = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
    }
    m_spare.fill(Qt::transparent);
    QRegion missing(m_spare.rect());
    if (shift) {
        QPainter painter(&m_spare);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(*shift, m_image);
        missing -= m_spare.rect().translated(*shift);
    }
    for (const QRect& strip : missing) {
        QImage part(m_spare.scanLine(strip.y()) + qsizetype{4} * strip.x(), strip.width(),
                    strip.height(), m_spare.bytesPerLine(), m_spare.format());
        paintArt(part,
                 {look.live,
                  look.theme,
                  {camera.toScene(QRectF(strip).center()), camera.scale, strip.size()}},
                 images);
    }
    m_image.swap(m_spare);
    m_drawnFor = camera;
    return m_image;
}

} // namespace colisa
