#include "paint/crowd_painter.hpp"

#include "paint/screen_outline.hpp"

#include <QImage>

#include <future>

namespace colisa {
namespace {

/// Below this many pixels a shape is drawn as its bounds, and its geometry is never fetched.
constexpr double leastTraced = 4;

/// Above this many pixels a shape is drawn unfilled, so that it hides nothing.
constexpr int mostFilled = 64;

struct Ink {
    QRgb edge = 0;
    QRgb fill = 0;
    bool hidden = false;
};

Ink inkOf(const QColor& color, const QColor& background, bool hidden = false) {
    const auto mix = [](int ink, int paper) { return (ink + 2 * paper) / 3; };
    return {color.rgb(),
            qRgb(mix(color.red(), background.red()), mix(color.green(), background.green()),
                 mix(color.blue(), background.blue())),
            hidden};
}

/// Some rows of the image, which one thread has to itself.
class Band {
public:
    Band(QRgb* pixels, qsizetype stride, int width, int top, int bottom)
        : m_pixels(pixels), m_stride(stride), m_width(width), m_top(top), m_bottom(bottom) {}

    /// Both ends are included.
    void fill(int left, int top, int right, int bottom, QRgb color) const {
        left = std::max(left, 0);
        right = std::min(right, m_width - 1);
        for (int y = std::max(top, m_top); y <= std::min(bottom, m_bottom - 1); ++y) {
            for (int x = left; x <= right; ++x) {
                m_pixels[y * m_stride + x] = color;
            }
        }
    }

    /// At least one pixel.
    void drawDot(int left, int top, int width, int height, QRgb color) const {
        if (std::max(width, height) <= 1) {
            set(left, top, color);
        } else {
            fill(left, top, left + std::max(width, 1) - 1, top + std::max(height, 1) - 1, color);
        }
    }

    void drawOutline(const ScreenOutline& outline, const Ink& ink, bool convex) {
        const Aabb box = bounds(outline.points());
        if (convex && magnitude(sizeOf(box)) < mostFilled - 2) {
            fillConvex(outline, floorOf(box.min.y) - 1, floorOf(box.max.y) + 1, ink);
            return;
        }
        forEachEdgePixel(outline, [&](int x, int y) { set(x, y, ink.edge); });
    }

    /// For coordinates no more than a margin outside the image.
    static int floorOf(double value) { return static_cast<int>(value + 1024) - 1024; }

private:
    void set(int x, int y, QRgb color) const {
        if (x >= 0 && x < m_width && y >= m_top && y < m_bottom) {
            m_pixels[y * m_stride + x] = color;
        }
    }

    template <class Visit>
    static void forEachEdgePixel(const ScreenOutline& outline, Visit&& visit) {
        const auto points = outline.points();
        Vec2 from = outline.isClosed() ? points.back() : points.front();
        for (const Vec2 to : points) {
            const int steps = static_cast<int>(magnitude(to - from)) + 1;
            const Vec2 step = (to - from) * (1.0 / steps);
            for (int i = 0; i < steps; ++i, from = from + step) {
                visit(floorOf(from.x), floorOf(from.y));
            }
            from = to;
        }
    }

    /// The edge's pixels give each row's extent, and are then drawn over the filling.
    void fillConvex(const ScreenOutline& outline, int top, int bottom, const Ink& ink) {
        std::fill_n(m_rows.begin(), bottom - top + 1, std::pair(m_width, -1));
        m_edge.clear();
        forEachEdgePixel(outline, [&](int x, int y) {
            auto& [left, right] = m_rows[static_cast<std::size_t>(y - top)];
            left = std::min(left, x);
            right = std::max(right, x);
            m_edge.emplace_back(x, y);
        });
        for (int y = top; y <= bottom; ++y) {
            const auto [left, right] = m_rows[static_cast<std::size_t>(y - top)];
            fill(left + 1, y, right - 1, y, ink.fill);
        }
        for (const auto& [x, y] : m_edge) {
            set(x, y, ink.edge);
        }
    }

    QRgb* m_pixels;
    qsizetype m_stride;
    int m_width;
    int m_top;
    int m_bottom;
    std::array<std::pair<int, int>, mostFilled + 4> m_rows{};
    std::vector<std::pair<int, int>> m_edge;
};

struct Inks {
    std::vector<Ink> byLayer;
    Ink colliding;
    Ink selected;
};

void paintBand(Band band, const Aabb& region, const SceneLook& look, const Camera& camera,
               const Inks& inks) {
    ScreenOutline outline(camera, 0.7);
    const LayerTable& layers = look.live.layers();
    const bool oneLayer = inks.byLayer.size() == 1;
    std::vector<std::pair<Slot, const Ink*>> large;
    look.live.index().forEachBatch(region, [&](std::span<const ShapeIndex::Entry> batch) {
        large.clear();
        for (const auto& [box, slot] : batch) {
            const Ink* ink = &inks.byLayer[oneLayer ? 0 : layers.numberOf(slot)];
            if (ink->hidden) {
                continue;
            }
            ink = look.isColliding(slot) ? &inks.colliding : ink;
            ink = look.isSelected(slot) ? &inks.selected : ink;
            const Vec2 size = sizeOf(box) * camera.scale;
            if (magnitude(size) >= leastTraced) {
                large.emplace_back(slot, ink);
                __builtin_prefetch(&look.live.scene()[slot]);
                continue;
            }
            const QPointF corner = camera.toScreen({box.min.x, box.max.y});
            band.drawDot(Band::floorOf(corner.x() + 0.5), Band::floorOf(corner.y() + 0.5),
                         static_cast<int>(size.x), static_cast<int>(size.y), ink->edge);
        }
        for (const auto& [slot, ink] : large) {
            const Geometry& geometry = look.live.scene()[slot].geometry;
            outline.trace(viewOf(geometry));
            if (!outline.points().empty()) {
                band.drawOutline(outline, *ink, !pointsOf(geometry));
            }
        }
    });
}

} // namespace

void paintCrowd(QImage& image, const SceneLook& look) {
    const QColor& background = look.theme.background;
    Inks inks{{}, inkOf(look.theme.colliding, background), inkOf(look.theme.selection, background)};
    for (const LayerTable::Entry& entry : look.live.layers().entries()) {
        inks.byLayer.push_back(
            inkOf(look.theme.colorOf(entry.layer), background, entry.layer.hidden));
    }
    const Camera camera = look.camera.magnified(image.devicePixelRatio());
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const int bands = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 8);

    std::vector<std::future<void>> painting; // each waits for its thread as it is destroyed
    for (int index = 0; index < bands; ++index) {
        const int top = image.height() * index / bands;
        const int bottom = image.height() * (index + 1) / bands;
        const Aabb region = spanning(camera.toScene({-1, top - 1.0}),
                                     camera.toScene({image.width() + 1.0, bottom + 1.0}));
        const Band band(pixels, image.bytesPerLine() / 4, image.width(), top, bottom);
        painting.push_back(std::async(std::launch::async, [&, band, region] {
            paintBand(band, region, look, camera, inks);
        }));
    }
}

} // namespace colisa
