#include "paint/art_images.hpp"

#include "formats/image_files.hpp"

#include <QPainter>

namespace colisa {
namespace {

template <class Value>
QByteArray bytesOfValues(std::span<const Value> values) {
    return {reinterpret_cast<const char*>(values.data()),
            static_cast<qsizetype>(values.size_bytes())};
}

/// At least a pixel each way, and at most `most`.
QSize wholePixels(QSizeF size, QSize most) {
    const auto side = [](double length, int limit) {
        return length < limit ? std::max(1, static_cast<int>(std::ceil(length - 0.01))) : limit;
    };
    return {side(size.width(), most.width()), side(size.height(), most.height())};
}

QImage maskOf(const std::vector<Vec2>& outline, QSize size) {
    QImage mask(size, QImage::Format_ARGB32_Premultiplied);
    mask.fill(Qt::transparent);
    QPolygonF polygon;
    for (const Vec2 point : outline) {
        polygon << QPointF(std::clamp(point.x, 0.0, 1.0) * size.width(),
                           std::clamp(point.y, 0.0, 1.0) * size.height());
    }
    QPainter painter(&mask);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawPolygon(polygon);
    return mask;
}

} // namespace

QImage ArtImages::decode(const ArtImage& image) {
    constexpr double mostBytes = 1 << 30;
    const QString path = QString::fromStdString(image.path);
    const Vec2 size = imageSizeOf(path).value_or(Vec2{0, 0});
    if (size.x * size.y <= mostImagePixels &&
        static_cast<double>(m_bytes) + 4 * size.x * size.y > mostBytes) {
        throw Error(
            Message::tr("%1 would take the art past its limit of 1 GiB in all").arg(image.path));
    }
    QImage pixels = readArtImage(image);
    m_bytes += pixels.sizeInBytes();
    return pixels;
}

std::vector<Message> ArtImages::load(const Art& art, Progress& progress) {
    const std::scoped_lock lock(m_mutex);
    std::vector<Message> failures;
    for (const ArtImage& image : art.images) {
        progress.check();
        if (const auto [entry, isNew] = m_images.try_emplace(image); isNew) {
            try {
                entry->second = decode(image);
            } catch (const Error& error) {
                failures.push_back(error.message());
            }
        }
    }
    if (failures.empty()) {
        return {};
    }
    return {failures.size() == 1 ? Message::tr("An image is not drawn: %1").arg(failures.front())
                                 : Message::tr("%1 images are not drawn. The first: %2")
                                       .arg(failures.size(), failures.front())};
}

ArtImages::Pixels ArtImages::cached(const QByteArray& key, const std::function<QImage()>& make) {
    const QImage* known = m_copies.object(key);
    const QImage image = known ? *known : make();
    if (!known) {
        m_copies.insert(key, new QImage(image), image.sizeInBytes() + 256);
    }
    return {image, image.rect()};
}

ArtImages::Pixels ArtImages::pixelsOf(const Art& art, const Sprite& sprite, QSizeF shown) {
    const std::scoped_lock lock(m_mutex);
    if (!sprite.image) {
        const std::vector<Vec2> outline = sprite.outline.empty()
                                              ? std::vector<Vec2>{{0, 0}, {1, 0}, {1, 1}, {0, 1}}
                                              : sprite.outline;
        const QSize size =
            wholePixels(shown, sprite.outline.empty() ? QSize(1, 1) : QSize(1024, 1024));
        return cached(bytesOfValues<QSize>({&size, 1}) + bytesOfValues<Vec2>(outline),
                      [&] { return maskOf(outline, size); });
    }
    const auto found = m_images.find(art.images[*sprite.image]);
    if (found == m_images.end() || found->second.isNull()) {
        return {};
    }
    const QImage& image = found->second;
    const QRect part = partOf(sprite, image.rect());
    if (part.isEmpty()) {
        return {};
    }
    const bool isInside = image.rect().contains(part);
    const QSize size = wholePixels(shown, part.size());
    if (isInside && size == part.size()) {
        return {image, part};
    }
    const std::array<qint64, 7> key{image.cacheKey(), part.x(),     part.y(),     part.width(),
                                    part.height(),    size.width(), size.height()};
    return cached(bytesOfValues<qint64>(key), [&] {
        return (part == image.rect() ? image : image.copy(part))
            .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    });
}

} // namespace colisa
