#pragma once

#include "gui/documents/document.hpp"
#include "gui/preferences.hpp"
#include "paint/art_view.hpp"

#include <QImage>

namespace colisa {

/// The grid, the art and the shapes, drawn again only when they or the camera change. A crowded
/// view is drawn quickly while it is changing, and smoothly once it rests.
class SceneImage : public QObject {
    Q_OBJECT

public:
    SceneImage(const Document& document, const Preferences& preferences);

    /// Leaves collisions unmarked, so that marks drawn over the image stand out.
    void hideCollisions(bool hide);

    /// `ratio` is the screen's device pixel ratio.
    const QImage& imageFor(const Camera& camera, double ratio);

Q_SIGNALS:
    void outdated();

private:
    void outdate(bool atRest);

    const Document& m_document;
    const Preferences& m_preferences;
    QImage m_image;
    ArtView m_art;
    std::optional<Camera> m_drawnFor;
    bool m_atRest = false;
    bool m_hideCollisions = false;
    QTimer m_resting;
    QTimer m_collisionsSettling;
};

} // namespace colisa
