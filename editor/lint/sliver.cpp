#include "geometry/fit.hpp"
#include "lint/rules.hpp"
#include "scene/validation.hpp"
#include "scene/vertices.hpp"
#include "shaping/rings.hpp"

namespace colisa {
namespace {

/// A needle is thinner than `needleWidth` times the tolerance, and more than `needleLength` times
/// as long as it is wide.
constexpr double needleWidth = 0.25;
constexpr double needleLength = 20;

/// A tapering shape that is this many times as long as it is wide is a needle, whatever the
/// tolerance.
constexpr double surelyANeedle = 500;

std::optional<LintFinding> asNeedle(Slot slot, const Shape& shape, double tolerance) {
    const Obb box = fitBox(viewOf(shape.geometry));
    const double span = 2 * std::max(box.half.x, box.half.y);
    const bool hasArea = polygonOf(shape.geometry).has_value();
    const double width = hasArea ? 2 * std::min(box.half.x, box.half.y) : 0;
    const bool tapers = areaOf(shape.geometry) < 0.75 * width * span;
    const bool isThin =
        !hasArea || width < needleWidth * tolerance || (tapers && span > surelyANeedle * width);
    if (!isThin || span <= needleLength * width) {
        return std::nullopt;
    }
    const Vec2 half = (box.half.x > box.half.y ? box.axis : perpendicular(box.axis)) * (span / 2);
    Polyline line{{box.center - half, box.center + half}};
    if (const Ring* points = pointsOf(shape.geometry); points && !hasArea) { // it may be bent
        line.points = *points;
    }
    return LintFinding{{slot},
                       box.center,
                       width,
                       (hasArea
                            ? Message::tr("Shape %1 is a needle: it is %2 long, and only %3 wide.")
                            : Message::tr("Shape %1 is %2 long, and has no width."))
                           .arg(nameInFinding(shape), shownSize(span), shownSize(width)),
                       boundsOf(shape.geometry),
                       fixBy(Message::tr("Make it a line"), {{{slot}, {line}}})};
}

/// The shortest edge or thinnest spike of a polygon or a polyline, if it is too small.
class Blemish {
public:
    Blemish(const Geometry& geometry, double tolerance) : m_tolerance(tolerance) {
        for (std::size_t ring = 0; pointsOf(geometry, ring); ++ring) {
            lookAt(*pointsOf(geometry, ring), ring, kindOf(geometry) == COLISA_POLYGON);
        }
    }

    std::optional<LintFinding> finding(Slot slot, const Shape& shape) const {
        if (!m_place) {
            return std::nullopt;
        }
        const Vec2 vertex = vertexAt(shape.geometry, *m_place);
        std::optional<Fix> fix;
        if (const Geometry mended = removedFrom(shape.geometry); !problemWith(mended)) {
            fix = {Message::tr("Remove the vertex"),
                   [slot, mended, tolerance = m_tolerance](const Scene&, Progress& progress) {
                       const Geometry clean = withoutAny(mended, tolerance, progress);
                       return Reshaping{{{{slot}, {problemWith(clean) ? mended : clean}}}};
                   }};
        }
        const Message pattern =
            m_isSpike ? Message::tr("Shape %1 has a spike that is only %2 wide.")
                      : Message::tr(
                            "Shape %1 has an edge only %2 long, which is too short for an engine.");
        return LintFinding{{slot},
                           vertex,
                           m_size,
                           pattern.arg(nameInFinding(shape), shownSize(m_size)),
                           grown({vertex, vertex}, m_size),
                           fix};
    }

private:
    Geometry removedFrom(Geometry geometry) const {
        removeVertex(geometry, *m_place);
        return geometry;
    }

    /// Removes every blemish. A shape's finding names only its worst one, but the fix deals with
    /// them all.
    static Geometry withoutAny(Geometry geometry, double tolerance, Progress& progress) {
        for (Blemish worst(geometry, tolerance); worst.m_place;
             worst = Blemish(geometry, tolerance)) {
            progress.check();
            geometry = worst.removedFrom(std::move(geometry));
        }
        return geometry;
    }

    void lookAt(const Ring& points, std::size_t ring, bool isRing) {
        // Repeated vertices are harmless, so only the last of each run of them counts.
        std::vector<std::size_t> distinct;
        for (std::size_t index = 0; index < points.size(); ++index) {
            const bool isLast = !isRing && index + 1 == points.size();
            if (isLast || points[index] != points[(index + 1) % points.size()]) {
                distinct.push_back(index);
            }
        }
        const std::size_t count = distinct.size();
        if (count < (isRing ? 4U : 3U)) {
            return;
        }
        const auto at = [&](std::size_t turn) { return points[distinct[turn % count]]; };
        std::vector<double> edges;
        for (std::size_t turn = 0; turn + (isRing ? 0 : 1) < count; ++turn) {
            edges.push_back(length(at(turn + 1) - at(turn)));
        }
        // In a finely drawn outline, such as a traced one, short edges are meant. So an edge must
        // also be far shorter than the median.
        std::vector<double> sorted = edges;
        std::ranges::sort(sorted);
        const double least =
            std::min(pointsAsOne * m_tolerance, sorted[sorted.size() / 2] / needleLength);

        for (std::size_t turn = 0; turn < edges.size(); ++turn) {
            const std::size_t next = turn + 1;
            if (edges[turn] < least) { // a polyline keeps its ends
                consider(edges[turn], {ring, distinct[isRing || turn > 0 ? turn : next]}, false);
            }
            const double shorter = std::min(edges[turn], edges[next % edges.size()]);
            const double width = bendOf(at(turn), at(next), at(next + 1));
            if (isRing && dot(at(next) - at(turn), at(next + 1) - at(next)) < 0 &&
                shorter >= least && width < needleWidth * m_tolerance &&
                shorter > needleLength * width) {
                consider(width, {ring, distinct[next % count]}, true);
            }
        }
    }

    void consider(double size, VertexPlace place, bool isSpike) {
        // A spike's base may be a short edge too, but it is the spike that should go.
        if (!m_place || std::pair(!isSpike, size) < std::pair(!m_isSpike, m_size)) {
            m_size = size;
            m_place = place;
            m_isSpike = isSpike;
        }
    }

    double m_tolerance;
    std::optional<VertexPlace> m_place;
    double m_size = 0;
    bool m_isSpike = false;
};

} // namespace

std::vector<LintFinding> findSlivers(const LintInput& input) {
    std::vector<LintFinding> findings;
    input.scene.forEach([&](Slot slot, const Shape& shape) {
        input.progress.count(toInteger(slot), input.scene.slotCount());
        const Vec2 size = sizeOf(boundsOf(shape.geometry));
        const bool isPlainlyThick = kindOf(shape.geometry) == COLISA_AABB &&
                                    std::min(size.x, size.y) * needleLength >= magnitude(size);
        if (vertexCountOf(shape.geometry) == 0 || isPlainlyThick) {
            return;
        }
        std::optional<LintFinding> finding = kindOf(shape.geometry) == COLISA_POLYLINE
                                                 ? std::nullopt
                                                 : asNeedle(slot, shape, input.tolerance);
        finding = finding ? finding : Blemish(shape.geometry, input.tolerance).finding(slot, shape);
        if (finding) {
            findings.push_back(std::move(*finding));
        }
    });
    return findings;
}

} // namespace colisa
