#include "gui/canvas/scene_image.hpp"

#include "paint/grid_painter.hpp"

#include <QPainter>

namespace colisa {

SceneImage::SceneImage(const Document& document, const Preferences& preferences)
    : m_document(document), m_preferences(preferences) {
    const auto changed = [this] { outdate(false); };
    connect(&document, &Document::changed, this, changed);
    connect(&document, &Document::selectionChanged, this, changed);
    connect(&document, &Document::momentChanged, this, changed);
    connect(&preferences, &Preferences::changed, this, changed);
    for (const auto signal : {&Document::changed, &Document::momentChanged}) {
        connect(&document, signal, this, [this] { m_art.outdate(); });
    }

    // While a large scene's collisions are being found, redraw seldom, to leave time for that.
    m_collisionsSettling.setSingleShot(true);
    connect(&m_collisionsSettling, &QTimer::timeout, this, changed);
    connect(&document, &Document::collisionsChanged, this, [this] {
        if (m_document.shown().isSettled()) {
            m_collisionsSettling.start(0);
        } else if (!m_collisionsSettling.isActive()) {
            m_collisionsSettling.start(200);
        }
    });
    m_resting.setSingleShot(true);
    connect(&m_resting, &QTimer::timeout, this, [this] { outdate(true); });
}

void SceneImage::hideCollisions(bool hide) {
    if (m_hideCollisions != hide) {
        m_hideCollisions = hide;
        outdate(false);
    }
}

void SceneImage::outdate(bool atRest) {
    m_drawnFor.reset();
    m_atRest = atRest;
    Q_EMIT outdated();
}

const QImage& SceneImage::imageFor(const Camera& camera, double ratio) {
    constexpr std::size_t mostSmoothInMotion = 250;
    constexpr std::size_t mostSmoothAtRest = 4000;
    if (m_drawnFor == camera && m_image.devicePixelRatio() == ratio) {
        return m_image;
    }
    const QSize pixels(static_cast<int>(std::ceil(camera.size.width() * ratio)),
                       static_cast<int>(std::ceil(camera.size.height() * ratio)));
    if (m_image.size() != pixels) {
        m_image = QImage(pixels, QImage::Format_RGB32);
    }
    m_image.setDevicePixelRatio(ratio);
    m_drawnFor = camera;

    const Theme& theme = m_preferences.theme();
    const SceneLook look{m_document.shown(),
                         theme,
                         camera,
                         m_preferences.values().showCollisions && !m_hideCollisions,
                         &m_document.selectedFlags(),
                         m_preferences.values().showArt && m_document.scene().info.art.isShown()};
    m_image.fill(theme.background);
    if (QPainter under(&m_image); m_preferences.values().showGrid) {
        paintGrid(under, camera, theme, m_preferences.values().gridSize);
    }
    if (look.isOverArt) {
        QPainter painter(&m_image);
        painter.setOpacity(1 - m_preferences.artDimming());
        painter.drawImage(QRectF({0, 0}, QSizeF(pixels) / ratio),
                          m_art.imageFor(look, m_document.images(), pixels, ratio));
    }
    const bool atRest = std::exchange(m_atRest, false);
    const bool smooth = paintShapes(m_image, look, atRest ? mostSmoothAtRest : mostSmoothInMotion);
    if (smooth || atRest) {
        m_resting.stop();
    } else {
        m_resting.start(300);
    }
    QPainter over(&m_image);
    paintWorld(over, look);
    if (m_preferences.values().showGrid) {
        paintGridLabels(over, camera, theme, m_preferences.values().gridSize);
    }
    return m_image;
}

} // namespace colisa
