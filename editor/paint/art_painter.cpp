// Art is written straight into the image. QPainter takes about a microsecond for each picture, so
// it would need a second for a map of a million cells, and it misplaces things when zoomed far in.
#include "paint/art_painter.hpp"

#include "geometry/overlap_basic.hpp"
#include "paint/bands.hpp"

#include <deque>

namespace colisa {
namespace {

/// Multiplies all four channels by `factor` / 255, two at a time.
QRgb faded(QRgb pixel, std::uint32_t factor) {
    const auto twoChannels = [&](std::uint32_t both) {
        const std::uint32_t product = (both & 0xFF00FFU) * factor + 0x800080U;
        return ((product + ((product >> 8U) & 0xFF00FFU)) >> 8U) & 0xFF00FFU;
    };
    return twoChannels(pixel) | (twoChannels(pixel >> 8U) << 8U);
}

QRgb tinted(QRgb pixel, QRgb tint) {
    const auto channel = [&](int (*of)(QRgb)) { return (of(pixel) * of(tint) + 127) / 255; };
    return qRgba(channel(qRed), channel(qGreen), channel(qBlue), channel(qAlpha));
}

/// A sprite that is ready to be drawn at one size and angle, anywhere.
struct Stamp {
    Affine madeFor{}; ///< From the scene to the screen, with no shift.
    double opacity = 1;
    Aabb bounds = noBounds; ///< On the screen, from the sprite's place.
    Affine toPixels{};      ///< From there to its own pixels.
    bool isUpright = false; ///< It fills its bounds.
    QRgb tint = opaqueWhite;
    ArtImages::Pixels pixels{};
    const QRgb* corner = nullptr;
    qsizetype stride = 0;
};

/// Draws into one band of rows.
class ArtBand {
public:
    ArtBand(QImage& band, int top, const SceneLook& look, ArtImages& images)
        : m_pixels(reinterpret_cast<QRgb*>(band.bits())), m_stride(band.bytesPerLine() / 4),
          m_size{static_cast<double>(band.width()), static_cast<double>(band.height())},
          m_camera(look.camera.magnified(band.devicePixelRatio())), m_top(top),
          m_art(look.live.scene().info.art), m_pieces(*m_art.pieces), m_images(images),
          m_stampOf(m_pieces.sprites.size()) {}

    void drawRun(const ArtRun& run, const Affine& frame, const Aabb& region) {
        if (!overlap(frame.around(run.bounds), region)) {
            return;
        }
        const Affine toScreen =
            Affine::scaling({m_camera.scale, -m_camera.scale}) * Affine{frame.x, frame.y};
        const double opacity = m_art.layers[run.layer].opacity;
        const QPointF onScreen = m_camera.toScreen(frame(run.start));
        // A pixel belongs to the sprite that covers its centre. An edge often falls just there, so
        // the centre is moved a little, or rounding could leave a seam between two tiles.
        const Vec2 start = Vec2{onScreen.x(), onScreen.y() - m_top} - Vec2{0.5003, 0.5003};
        const Vec2 step = toScreen.along(run.step);
        for (std::uint32_t index = 0; index < run.count; ++index) {
            const std::uint32_t sprite = m_pieces.placed[run.first + index];
            Stamp*& stamp = m_stampOf[sprite];
            if (!stamp || stamp->madeFor != toScreen || stamp->opacity != opacity) {
                if (!stamp) {
                    stamp = &m_stamps.emplace_back();
                }
                *stamp = stampOf(m_pieces.sprites[sprite], toScreen, opacity);
            }
            drawStamp(*stamp, start + step * index);
        }
    }

private:
    Stamp stampOf(const Sprite& sprite, const Affine& toScreen, double opacity) const {
        const Affine frame = toScreen * sprite.frame;
        Stamp stamp{.madeFor = toScreen, .opacity = opacity};
        stamp.pixels = m_images.pixelsOf(m_art, sprite, {length(frame.x), length(frame.y)});
        const QRectF part = stamp.pixels.part;
        stamp.toPixels = Affine::scaling({part.width(), part.height()}) * frame.inverse();
        if (part.isEmpty() || !std::isfinite(length(stamp.toPixels({1, 1})))) {
            return stamp;
        }
        stamp.bounds = frame.around({{0, 0}, {1, 1}});
        stamp.isUpright = (frame.x.y == 0 && frame.y.x == 0) || (frame.x.x == 0 && frame.y.y == 0);
        stamp.tint =
            faded(qPremultiply(sprite.tint), static_cast<std::uint32_t>(qRound(255 * opacity)));
        const QImage& image = stamp.pixels.image;
        stamp.corner = reinterpret_cast<const QRgb*>(image.constScanLine(stamp.pixels.part.y())) +
                       stamp.pixels.part.x();
        stamp.stride = image.bytesPerLine() / 4;
        return stamp;
    }

    /// Here a pixel's centre has whole coordinates.
    void drawStamp(const Stamp& stamp, Vec2 at) const {
        const Vec2 low = highest(at + stamp.bounds.min, {0, 0});
        const Vec2 high = lowest(at + stamp.bounds.max, m_size);
        if (const bool isInView = low.x < high.x && low.y < high.y; !isInView) {
            return;
        }
        const auto roundedUp = [](double value) {
            const int whole = static_cast<int>(value);
            return whole + (whole < value ? 1 : 0);
        };
        const int left = roundedUp(low.x);
        const int count = roundedUp(high.x) - left;
        for (int y = roundedUp(low.y); count > 0 && y < high.y; ++y) {
            drawRow(stamp, stamp.toPixels(Vec2{left - at.x, y - at.y}),
                    {m_pixels + y * m_stride + left, static_cast<std::size_t>(count)});
        }
    }

    /// `from` is where the row's first pixel falls in the sprite.
    static void drawRow(const Stamp& stamp, Vec2 from, std::span<QRgb> row) {
        // These are copied to locals. Otherwise the compiler would read them again after each
        // pixel, since it cannot tell that writing a pixel leaves them unchanged.
        const Vec2 size{static_cast<double>(stamp.pixels.part.width()),
                        static_cast<double>(stamp.pixels.part.height())};
        const Vec2 last = size - Vec2{1, 1};
        const Vec2 step = stamp.toPixels.x;
        const QRgb tint = stamp.tint;
        for (QRgb& under : row) {
            const Vec2 place = std::exchange(from, from + step);
            const bool isCovered = stamp.isUpright || (place.x >= 0 && place.y >= 0 &&
                                                       place.x < size.x && place.y < size.y);
            if (!isCovered) {
                continue;
            }
            const Vec2 inside = lowest(last, highest({0, 0}, place));
            QRgb pixel = stamp.corner[static_cast<qsizetype>(inside.y) * stamp.stride +
                                      static_cast<qsizetype>(inside.x)];
            pixel = tint == opaqueWhite || pixel == 0 ? pixel : tinted(pixel, tint);
            if (const std::uint32_t alpha = pixel >> 24U; alpha == 255) {
                under = pixel;
            } else if (alpha > 0) {
                under = pixel + faded(under, 255 - alpha);
            }
        }
    }

    QRgb* m_pixels;
    qsizetype m_stride;
    Vec2 m_size;
    Camera m_camera;
    int m_top;
    const Art& m_art;
    const ArtPieces& m_pieces;
    ArtImages& m_images;
    std::deque<Stamp> m_stamps;
    std::vector<Stamp*> m_stampOf; ///< By sprite. Null until it is first in view.
};

} // namespace

void paintArt(QImage& image, const SceneLook& look, ArtImages& images, double dimming) {
    if (look.live.scene().info.art.empty()) {
        return;
    }
    paintInBands(image, look.camera, false, [&](QImage& band, int top, const Aabb& region) {
        ArtBand painter(band, top, look, images);
        look.live.forEachArtRun(
            [&](const ArtRun& run, const Affine& frame) { painter.drawRun(run, frame, region); });
    });
    if (dimming > 0) {
        QPainter(&image).fillRect(image.rect(),
                                  withAlpha(look.theme.background, qRound(255 * dimming)));
    }
}

} // namespace colisa
