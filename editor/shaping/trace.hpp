// Collision shapes from the opaque pixels of a scene's art.
#pragma once

#include "shaping/reshaping.hpp"
#include "support/progress.hpp"

namespace colisa {

struct TraceOptions {
    double tolerance = 1; ///< In the image's pixels. Zero follows them exactly.
    int alpha = 128;      ///< A pixel is opaque if it has at least this, from 1 to 255.

    /// In whole pixels. If there is one, each picture is a sheet of frames of this size.
    std::optional<Vec2> cell{};
};

/// From text such as "32x48". Throws Error for any other.
Vec2 cellSizeIn(const std::string& text);

/// One picture, frame or tile that is not all clear.
struct TracedFrame {
    std::optional<std::size_t> number; ///< In a sheet: from 0, row by row.
    std::vector<Geometry> outlines;    ///< A polygon for each island.
    double opaqueArea = 0;
    std::vector<Vec2> hull{}; ///< Round its opaque pixels.

    /// With COLISA_POLYGON, its outlines. With another kind, the best of that kind round it all.
    std::vector<Geometry> shapesOf(std::uint32_t kind) const;
};

struct Tracing {
    Shape model; ///< What the new shapes are like.
    std::vector<TracedFrame> frames{};
    std::vector<Message> notes{};

    /// The share of the fitted volumes that is not opaque, from 0 to 1, over all the frames.
    double emptinessOf(std::uint32_t kind) const;
    Reshaping asShapes(std::uint32_t kind) const;
};

/// The outline first, and then the volumes that can be fitted.
inline constexpr std::array<std::uint32_t, 5> tracedKinds{COLISA_POLYGON, COLISA_AABB, COLISA_OBB,
                                                          COLISA_CIRCLE, COLISA_CAPSULE};

/// Traces every picture on one layer of the art, where it stands. It leaves out those that have a
/// shape of the layer's name on them already, as some of a tileset's may. Throws Error if an image
/// cannot be read, or there is nothing to trace.
Tracing traceArt(const Scene& scene, std::size_t layer, const TraceOptions& options,
                 Progress& progress);

} // namespace colisa
