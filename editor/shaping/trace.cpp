#include "shaping/trace.hpp"

#include "geometry/hole_cutting.hpp"
#include "scene/arrange.hpp"
#include "scene/pinned_pictures.hpp"
#include "shaping/rings.hpp"
#include "shaping/sprite_tracer.hpp"

#include <QRegularExpression>

namespace colisa {
namespace {

constexpr std::size_t mostTracedVertices = 20'000'000;

TracedFrame placed(const TracedFrame& frame, const Affine& toScene) {
    std::vector<Polygon> islands = mapped(frame.outlines, [&](const Geometry& outline) {
        Polygon island = std::get<Polygon>(outline);
        forEachRing(island, [&](Ring& ring) { ring = mapped(ring, toScene); });
        return island;
    });
    return {frame.number, asGeometry(tidied(std::move(islands))),
            frame.opaqueArea * std::abs(cross(toScene.x, toScene.y)), mapped(frame.hull, toScene)};
}

/// Cuts each hole open, since a Tiled file cannot take a polygon with holes when the scene is
/// written back.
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
