#pragma once

#include "scene/art.hpp"
#include "support/progress.hpp"

#include <QCache>
#include <QImage>

#include <map>
#include <mutex>

namespace colisa {

/// The pixels of a scene's art. Each file is read once. Any thread may use it.
class ArtImages {
public:
    /// Reads the images that it has not tried yet. Returns one note for all that it could not read,
    /// or none. Their sprites are not drawn.
    std::vector<Message> load(const Art& art, Progress& progress);

    /// A rectangle of an image with premultiplied alpha.
    struct Pixels {
        QImage image;
        QRect part;
    };

    /// The pixels to draw for a sprite whose size on the screen is `shown`. If it has more pixels
    /// than that, this is a smoothly reduced copy. So drawing can always take the nearest pixel,
    /// which is crisp when zoomed in and does not shimmer when zoomed out. The part is empty if
    /// there is nothing to draw.
    Pixels pixelsOf(const Art& art, const Sprite& sprite, QSizeF shown);

private:
    QImage decode(const ArtImage& image);
    Pixels cached(const QByteArray& key, const std::function<QImage()>& make);

    std::mutex m_mutex;
    std::map<ArtImage, QImage> m_images;
    qsizetype m_bytes = 0;
    QCache<QByteArray, QImage> m_copies{256 << 20};
};

} // namespace colisa
