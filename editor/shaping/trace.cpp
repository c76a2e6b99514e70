#include "shaping/trace.hpp"

#include "formats/image_files.hpp"
#include "geometry/fit.hpp"
#include "geometry/hole_cutting.hpp"
#include "scene/arrange.hpp"
#include "scene/pinned_pictures.hpp"
#include "shaping/box_union.hpp"
#include "shaping/simplify.hpp"

#include <QRegularExpression>

namespace colisa {
namespace {

constexpr std::size_t mostRuns = 4'000'000;
constexpr std::size_t mostTracedVertices = 20'000'000;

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

/// `rim` is round the frame, in the same terms.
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

TracedFrame placed(const TracedFrame& frame, const Affine& toScene) {
    std::vector<Polygon> islands = mapped(frame.outlines, [&](const Geometry& outline) {
        Polygon island = std::get<Polygon>(outline);
        forEachRing(island, [&](Ring& ring) { ring = mapped(ring, toScene); });
        return island;
    });
    islands = tidied(std::move(islands));
    return {frame.number,
            {std::move_iterator(islands.begin()), std::move_iterator(islands.end())},
            frame.opaqueArea * std::abs(cross(toScene.x, toScene.y)),
            mapped(frame.hull, toScene)};
}

/// So that they can be written back into a Tiled file.
void cutHolesOpen(Tracing& tracing) {
    bool hadHoles = false;
    for (TracedFrame& frame : tracing.frames) {
        for (Geometry& outline : frame.outlines) {
            if (const auto& polygon = std::get<Polygon>(outline); !polygon.holes.empty()) {
                outline = Polygon{withHolesCutOpen({polygon.points, polygon.holes})};
                hadHoles = true;
            }
        }
    }
    if (hadHoles) {
        tracing.notes.push_back(Message::tr(
            "Tiled has no holes, so an outline runs in to each hole and back along the same line"));
    }
}

/// Reads each image once, and traces each sprite once however often it is placed.
class SpriteTracer {
public:
    struct Traced {
        std::vector<TracedFrame> frames; ///< In the sprite's pixels.
        Affine fromPixels;
    };

    SpriteTracer(const Art& art, const TraceOptions& options, std::vector<Message>& notes,
                 Progress& progress)
        : m_art(art), m_options(options), m_notes(notes), m_progress(progress) {}

    const Traced& traced(std::uint32_t number) {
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

    bool hasMetClearPixels() const { return m_hasMetClearPixels; }

private:
    const QImage& alphaOf(std::uint32_t number) {
        if (!m_alphas.contains(number)) {
            m_alphas[number] =
                readArtImage(m_art.images[number]).convertToFormat(QImage::Format_Alpha8);
        }
        return m_alphas[number];
    }

    std::vector<TracedFrame> framesIn(const QImage& alpha, const QRect& part) {
        const QSize cell = m_options.cell ? QSize(static_cast<int>(m_options.cell->x),
                                                  static_cast<int>(m_options.cell->y))
                                          : part.size();
        if (cell.width() > part.width() || cell.height() > part.height()) {
            throw Error(
                Message::tr("a frame of %1 by %2 is larger than the picture, which is %3 by %4")
                    .arg(cell.width(), cell.height(), part.width(), part.height()));
        }
        if (m_notes.empty() &&
            (part.width() % cell.width() != 0 || part.height() % cell.height() != 0)) {
            m_notes.push_back(
                Message::tr("The picture is %1 by %2, so its last frames are cut short")
                    .arg(part.width(), part.height()));
        }
        std::vector<TracedFrame> frames;
        std::size_t number = 0;
        for (int y = part.top(); y <= part.bottom(); y += cell.height()) {
            for (int x = part.left(); x <= part.right(); x += cell.width(), ++number) {
                m_progress.check();
                const std::vector<Aabb> runs =
                    opaqueRuns(alpha, QRect({x, y}, cell) & part & alpha.rect(), part.topLeft(),
                               m_options.alpha);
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

    const Art& m_art;
    const TraceOptions& m_options;
    std::vector<Message>& m_notes;
    Progress& m_progress;
    std::map<std::uint32_t, QImage> m_alphas;
    std::map<std::uint32_t, Traced> m_traced;
    bool m_hasMetClearPixels = false;
};

} // namespace

Vec2 cellSizeIn(const std::string& text) {
    static const QRegularExpression form(
        R"(^\s*([1-9][0-9]{0,5})\s*[xX×]\s*([1-9][0-9]{0,5})\s*$)");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(text));
    if (!match.hasMatch()) {
        throw Error(
            Message::tr("the size of a frame must be two whole numbers, as in 32x48, not %1")
                .arg(inQuotes(text)));
    }
    return {match.captured(1).toDouble(), match.captured(2).toDouble()};
}

std::vector<Geometry> TracedFrame::shapesOf(std::uint32_t kind) const {
    return kind == COLISA_POLYGON ? outlines : std::vector{fitted(Polygon{hull}, kind)};
}

double Tracing::emptinessOf(std::uint32_t kind) const {
    double opaque = 0;
    double whole = 0;
    for (const TracedFrame& frame : frames) {
        opaque += frame.opaqueArea;
        whole += areaOf(fitted(Polygon{frame.hull}, kind));
    }
    return std::max(0.0, 1 - opaque / whole);
}

Reshaping Tracing::asShapes(std::uint32_t kind) const {
    Reshaping reshaping{.notes = notes};
    for (const TracedFrame& frame : frames) {
        Shape shape = model;
        if (frame.number) {
            shape.name = "frame " + std::to_string(*frame.number);
            shape.properties.push_back({"frame", std::to_string(*frame.number)});
        }
        for (Geometry& geometry : frame.shapesOf(kind)) {
            reshaping.added.emplace_back(shape).geometry = std::move(geometry);
        }
    }
    return reshaping;
}

Tracing traceArt(const Scene& scene, std::size_t layer, const TraceOptions& options,
                 Progress& progress) {
    progress.begin(Message::tr("Tracing"));
    const Art art = withPicturesPinned(scene, scene.slots());
    Tracing tracing{{.layer = art.layers.at(layer).name}};
    const LayerTable layers(scene);
    const LayerTable::Entry* entry = layers.find(tracing.model.layer);
    tracing.model.isStatic = entry && entry->nextShapeIsStatic();

    const ShapeIndex shapes(scene);
    const auto hasAShape = [&](const Aabb& picture) {
        return shapes.any(picture, [&](Slot slot) {
            const Vec2 middle = centerOf(boundsOf(scene[slot].geometry));
            return scene[slot].layer == tracing.model.layer && contains(picture, {middle, middle});
        });
    };
    SpriteTracer tracer(art, options, tracing.notes, progress);
    std::size_t skipped = 0;
    std::size_t vertices = 0;
    for (const ArtRun& run : art.pieces->runs) {
        for (std::uint32_t index = 0; run.layer == layer && !run.owner && index < run.count;
             ++index) {
            progress.count(run.first + index, art.pieces->placed.size());
            const std::uint32_t sprite = art.pieces->placed[run.first + index];
            const Affine place =
                art.layers[layer].frame() * Affine::translation(run.placeOf(index));
            if (hasAShape(place.around(art.pieces->sprites[sprite].bounds()))) {
                ++skipped;
                continue;
            }
            const SpriteTracer::Traced& traced = tracer.traced(sprite);
            for (const TracedFrame& frame : traced.frames) {
                tracing.frames.push_back(placed(frame, place * traced.fromPixels));
                for (const Geometry& outline : frame.outlines) {
                    vertices += vertexCountOf(outline);
                }
            }
            if (vertices > mostTracedVertices) {
                throw Error(
                    Message::tr("the outlines would have more than %1 vertices, which is the limit")
                        .arg(mostTracedVertices));
            }
        }
    }
    if (tracing.frames.empty()) {
        throw Error(
            skipped > 0
                ? Message::tr("the art has shapes on it already. Delete those to trace it again")
                : Message::tr("no pixel has an alpha of %1 or more").arg(options.alpha));
    }
    if (!tracer.hasMetClearPixels()) {
        tracing.notes.push_back(Message::tr("No pixel is clear, so each picture traces as a box"));
    }
    if (!scene.source.file.empty()) {
        cutHolesOpen(tracing);
    }
    if (skipped > 0) {
        tracing.notes.push_back(
            Message::tr("Pictures that were left out, since they have a shape already: %1")
                .arg(skipped));
    }
    return tracing;
}

} // namespace colisa
