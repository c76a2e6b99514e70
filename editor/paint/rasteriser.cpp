#include "paint/scene_painter.hpp"

#include "common/mapped.hpp"
#include "paint/screen_outline.hpp"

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

/// A quick floor, for values above -1024: truncation rounds down once they are positive.
int floorOf(double value) {
    return static_cast<int>(value + 1024) - 1024;
}

template <class Visit>
void forEachEdgePixel(std::span<const Vec2> points, bool isClosed, Visit&& visit) {
    Vec2 from = isClosed ? points.back() : points.front();
    for (const Vec2 to : points) {
        const int steps = static_cast<int>(magnitude(to - from)) + 1;
        const Vec2 step = (to - from) * (1.0 / steps);
        for (int i = 0; i < steps; ++i, from = from + step) {
            visit(floorOf(from.x), floorOf(from.y));
        }
        from = to;
    }
}

/// Draws into one band of rows. It takes coordinates in the whole view, and clips them to the band.
class Raster {
public:
    Raster(QImage& band, int top)
        : m_pixels(reinterpret_cast<QRgb*>(band.bits())), m_stride(band.bytesPerLine() / 4),
          m_width(band.width()), m_height(band.height()), m_top(top) {}

    /// Draws a filled box, which is never smaller than one pixel.
    void drawBox(int left, int top, int width, int height, const Ink& ink) const {
        if (std::max(width, height) <= 1) {
            set(left, top, ink.edge);
            return;
        }
        for (int y = top; y < top + std::max(height, 1); ++y) {
            fillRow(y, left, left + std::max(width, 1), ink.edge);
        }
    }

    /// Only a convex shape may be filled.
    void drawOutline(const ScreenOutline& outline, const Ink& ink, bool mayFill) {
        const Aabb box = bounds(outline.points());
        if (mayFill && magnitude(sizeOf(box)) < mostFilled - 2) {
            fillConvex(outline, floorOf(box.min.y) - 1, floorOf(box.max.y) + 1, ink);
            return;
        }
        const auto draw = [&](int x, int y) { set(x, y, ink.edge); };
        forEachEdgePixel(outline.points(), outline.isClosed(), draw);
        for (const std::vector<Vec2>& hole : outline.holes()) {
            forEachEdgePixel(hole, true, draw);
        }
    }

private:
    bool hasRow(int y) const {
        return static_cast<unsigned>(y - m_top) < static_cast<unsigned>(m_height);
    }

    void set(int x, int y, QRgb color) const {
        if (hasRow(y) && static_cast<unsigned>(x) < static_cast<unsigned>(m_width)) {
            m_pixels[(y - m_top) * m_stride + x] = color;
        }
    }

    /// Up to, but not including, `end`.
    void fillRow(int y, int start, int end, QRgb color) const {
        // Rows are short, so a vectorised loop would spend its time getting ready.
        for (int x = start; x < end; ++x) {
            set(x, y, color);
        }
    }

    /// The edge's pixels give each row's extent, and are then drawn over the filling.
    void fillConvex(const ScreenOutline& outline, int top, int bottom, const Ink& ink) {
        std::fill_n(m_rows.begin(), bottom - top + 1, std::pair(m_width, -1));
        std::size_t count = 0;
        forEachEdgePixel(outline.points(), outline.isClosed(), [&](int x, int y) {
            auto& [left, right] = m_rows[static_cast<std::size_t>(y - top)];
            left = std::min(left, x);
            right = std::max(right, x);
            m_edge[count++ % m_edge.size()] = {x, y};
        });
        for (int y = top; y <= bottom; ++y) {
            const auto [left, right] = m_rows[static_cast<std::size_t>(y - top)];
            fillRow(y, left + 1, right, ink.fill);
        }
        for (const auto& [x, y] : std::span(m_edge).first(std::min(count, m_edge.size()))) {
            set(x, y, ink.edge);
        }
    }

    QRgb* m_pixels;
    qsizetype m_stride;
    qsizetype m_width; // not an int, which the compiler must assume that a pixel may alias
    qsizetype m_height;
    qsizetype m_top;
    std::array<std::pair<int, int>, mostFilled + 4> m_rows{};
    std::array<std::pair<int, int>, 512> m_edge{};
};

} // namespace

void rasteriseShapes(QImage& band, int top, const SceneLook& look, const Aabb& region) {
    const LayerTable& layers = look.live.layers();
    const Ink colliding = inkOf(look.theme.colliding, look.theme.background);
    const Ink resting = inkOf(look.theme.resting, look.theme.background);
    const Ink selected = inkOf(look.theme.selection, look.theme.background);
    std::vector<Ink> byLayer = mapped(layers.entries(), [&](const LayerTable::Entry& entry) {
        return inkOf(look.theme.colorOf(entry), look.theme.background, entry.layer.hidden);
    });
    const Camera camera = look.camera.magnified(band.devicePixelRatio());
    Raster raster(band, top);
    ScreenOutline outline(camera, 0.7);
    std::vector<std::pair<Slot, const Ink*>> large;

    look.live.index().forEachBatch(region, [&](std::span<const ShapeIndex::Entry> batch) {
        large.clear();
        for (const auto& [box, slot] : batch) {
            const Ink* own = &byLayer[byLayer.size() == 1 ? 0 : layers.numberOf(slot)];
            if (own->hidden) {
                continue;
            }
            // Indexing avoids a branch that is hard to predict, in a loop over millions of shapes.
            const Ink* ink =
                look.isSelected(slot)
                    ? &selected
                    : std::array{own, &resting, &colliding}[(look.isColliding(slot) ? 1 : 0) +
                                                            (look.isSunk(slot) ? 1 : 0)];
            const Vec2 size = sizeOf(box) * camera.scale;
            if (std::max(size.x, size.y) >= leastTraced) {
                large.emplace_back(slot, ink);
                __builtin_prefetch(&look.live.scene()[slot]);
            } else {
                const QPointF corner = camera.toScreen({box.min.x, box.max.y});
                raster.drawBox(floorOf(corner.x() + 0.5), floorOf(corner.y() + 0.5),
                               static_cast<int>(size.x), static_cast<int>(size.y), *ink);
            }
        }
        for (const auto& [slot, ink] : large) {
            const Geometry& geometry = look.live.scene()[slot].geometry;
            outline.trace(viewOf(geometry));
            if (!outline.points().empty()) {
                raster.drawOutline(outline, *ink, !look.isOverArt && pointsOf(geometry) == nullptr);
            }
        }
    });
}

} // namespace colisa
