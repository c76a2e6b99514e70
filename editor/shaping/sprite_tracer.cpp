#include "shaping/sprite_tracer.hpp"

#include "formats/image_files.hpp"
#include "geometry/fit.hpp"
#include "shaping/box_union.hpp"
#include "shaping/simplify.hpp"

namespace colisa {
namespace {

constexpr std::size_t mostRuns = 4'000'000;

/// Each row's runs of opaque pixels, as boxes. Here y points down, from `origin`.
std::vector<Aabb> opaqueRuns(const QImage& alpha, const QRect& area, QPoint origin, int least) {
    const auto isOpaque = [least](uchar value) { return value >= least; };
    std::vector<Aabb> runs;
    for (int row = area.top(); row <= area.bottom(); ++row) {
        const uchar* const line = alpha.constScanLine(row);
        const uchar* const end = line + area.right() + 1;
        const auto y = static_cast<double>(row - origin.y());
        const auto xOf = [&](const uchar* pixel) {
            return static_cast<double>(pixel - line - origin.x());
        };
        for (const uchar* start = std::find_if(line + area.left(), end, isOpaque); start != end;) {
            const uchar* const stop = std::find_if_not(start, end, isOpaque);
            runs.push_back({{xOf(start), y}, {xOf(stop), y + 1}});
            start = std::find_if(stop, end, isOpaque);
        }
        if (runs.size() > mostRuns) {
            throw Error(
                Message::tr("the picture is too speckled: its rows have more than %1 runs of "
                            "opaque pixels, which is the limit")
                    .arg(mostRuns));
        }
    }
    return runs;
}

/// Traces the runs of one frame. `rim` is the frame's rectangle, in the same coordinates as the
/// runs.
TracedFrame frameOf(std::span<const Aabb> runs, const Aabb& rim, double tolerance,
                    Progress& progress) {
    TracedFrame frame;
    Ring corners;
    for (Polygon& island : unionOfBoxes(runs)) {
        frame.opaqueArea += areaOf(island);
        corners.insert(corners.end(), island.points.begin(), island.points.end());
        frame.outlines.emplace_back(std::move(island));
    }
    frame.hull = convexHull(corners);
    if (tolerance > 0) {
        // A tile's flat top must not tilt, or a row of that tile would be a saw.
        const auto isAlongRim = [&](const Segment& edge) {
            const auto [min, max] = spanning(edge.a, edge.b);
            return length(max - min) > 4 * tolerance && (max.x == rim.min.x || min.x == rim.max.x ||
                                                         max.y == rim.min.y || min.y == rim.max.y);
        };
        frame.outlines = simplified(std::move(frame.outlines), tolerance, progress, isAlongRim);
    }
    return frame;
}

} // namespace

const SpriteTracer::Traced& SpriteTracer::traced(std::uint32_t number) {
    const auto [entry, isNew] = m_traced.try_emplace(number);
    if (const Sprite& sprite = m_art.pieces->sprites[number]; isNew && sprite.image) {
        const QImage& alpha = alphaOf(*sprite.image);
        const QRect part = partOf(sprite, alpha.rect());
        if (!part.isEmpty()) {
            entry->second = {framesIn(alpha, part),
                             {sprite.frame.x / part.width(), sprite.frame.y / part.height(),
                              sprite.frame.shift}};
        }
    }
    return entry->second;
}

const QImage& SpriteTracer::alphaOf(std::uint32_t number) {
    if (!m_alphas.contains(number)) {
        m_alphas[number] =
            readArtImage(m_art.images[number]).convertToFormat(QImage::Format_Alpha8);
    }
    return m_alphas[number];
}

std::vector<TracedFrame> SpriteTracer::framesIn(const QImage& alpha, const QRect& part) {
    const QSize cell = m_options.cell ? QSize(static_cast<int>(m_options.cell->x),
                                              static_cast<int>(m_options.cell->y))
                                      : part.size();
    if (cell.width() > part.width() || cell.height() > part.height()) {
        throw Error(Message::tr("a frame of %1 by %2 is larger than the picture, which is %3 by %4")
                        .arg(cell.width(), cell.height(), part.width(), part.height()));
    }
    if (m_notes.empty() &&
        (part.width() % cell.width() != 0 || part.height() % cell.height() != 0)) {
        m_notes.push_back(Message::tr("The picture is %1 by %2, so its last frames are cut short")
                              .arg(part.width(), part.height()));
    }
    std::vector<TracedFrame> frames;
    std::size_t number = 0;
    for (int y = part.top(); y <= part.bottom(); y += cell.height()) {
        for (int x = part.left(); x <= part.right(); x += cell.width(), ++number) {
            m_progress.check();
            const std::vector<Aabb> runs = opaqueRuns(
                alpha, QRect({x, y}, cell) & part & alpha.rect(), part.topLeft(), m_options.alpha);
            if (!runs.empty()) {
                const QRectF rim = QRect(QPoint(x, y) - part.topLeft(), cell);
                frames.push_back(frameOf(runs,
                                         {{rim.left(), rim.top()}, {rim.right(), rim.bottom()}},
                                         m_options.tolerance, m_progress));
                frames.back().number = m_options.cell ? std::optional(number) : std::nullopt;
            }
        }
    }
    double opaque = 0;
    for (const TracedFrame& frame : frames) {
        opaque += frame.opaqueArea;
    }
    m_hasMetClearPixels = m_hasMetClearPixels || opaque < part.width() * part.height();
    return frames;
}

} // namespace colisa
