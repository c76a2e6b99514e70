#include "shaping/operations.hpp"

#include "geometry/overlap.hpp"
#include "shaping/convex_pieces.hpp"
#include "shaping/disjoint_sets.hpp"
#include "shaping/neighbours.hpp"
#include "shaping/set_operations.hpp"
#include "shaping/simplify.hpp"

#include <set>

namespace colisa {
namespace {

/// Its area would be too small a number to hold.
void refuseIfTiny(const Shape& shape) {
    constexpr double leastSize = 1e-100;
    if (const double size = magnitude(sizeOf(boundsOf(shape.geometry)));
        size > 0 && size < leastSize) {
        throw Error(
            Message::tr("shape %1 is smaller than %2, which is the limit. Scale the scene first")
                .arg(shape.id, leastSize));
    }
}

/// Adds a note if any is round.
std::vector<Polygon> areasOf(const Scene& scene, std::span<const Slot> slots,
                             Reshaping& reshaping) {
    return mapped(slots, [&](Slot slot) {
        const Shape& shape = scene[slot];
        refuseIfTiny(shape);
        std::optional<Polygon> polygon = polygonOf(shape.geometry);
        if (!polygon) {
            throw Error(Message::tr("shape %1 has no area. Grow it first").arg(shape.id));
        }
        if (vertexCountOf(shape.geometry) == 0 && reshaping.notes.empty()) {
            reshaping.notes.push_back(
                Message::tr("A round shape is taken as a polygon with %1 sides to a full turn")
                    .arg(sidesOfACircle));
        }
        return std::move(*polygon);
    });
}

/// `change` gives what a shape becomes.
template <class Change>
Reshaping eachChanged(const Scene& scene, std::span<const Slot> chosen, Progress& progress,
                      const Change& change) {
    Reshaping reshaping;
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        progress.count(index, chosen.size());
        const Shape& shape = scene[chosen[index]];
        refuseIfTiny(shape);
        try {
            std::vector<Geometry> results = change(shape);
            if (results.size() != 1 || results.front() != shape.geometry) {
                reshaping.replacements.push_back({{chosen[index]}, std::move(results)});
            }
        } catch (const Error& error) {
            throw Error(Message::tr("shape %1: %2").arg(shape.id, error.message()));
        }
    }
    return reshaping;
}

} // namespace

void refuseUnlessSeveral(std::span<const Slot> chosen) {
    if (chosen.size() < 2) {
        throw Error(Message::tr("it takes two shapes or more"));
    }
}

Reshaping uniteShapes(const Scene& scene, std::span<const Slot> chosen, Progress& progress) {
    refuseUnlessSeveral(chosen);
    progress.begin(Message::tr("Combining"));
    Reshaping reshaping{{{{chosen.begin(), chosen.end()}}}};
    const std::vector<Polygon> areas = areasOf(scene, chosen, reshaping);
    // Each cluster is united by itself, so that a distant shape's rounding does not blur the rest.
    DisjointSets clusters(chosen.size());
    Neighbours(scene, {chosen.begin(), chosen.end()}, 0, progress)
        .forEachPair(progress, std::bind_front(&DisjointSets::join, &clusters));
    for (const std::vector<std::uint32_t>& cluster : clusters.sets()) {
        progress.count(cluster.front(), chosen.size());
        std::ranges::move(unionOf(mapped(cluster, [&](std::uint32_t each) { return areas[each]; })),
                          std::back_inserter(reshaping.replacements[0].with));
    }
    return reshaping;
}

Reshaping intersectShapes(const Scene& scene, std::span<const Slot> chosen, Progress& progress) {
    refuseUnlessSeveral(chosen);
    progress.begin(Message::tr("Combining"));
    Reshaping reshaping{{{{chosen.begin(), chosen.end()}}}};
    reshaping.replacements[0].with = asGeometry(intersectionOf(areasOf(scene, chosen, reshaping)));
    if (reshaping.replacements[0].with.empty()) {
        throw Error(Message::tr("the shapes have no area in common"));
    }
    return reshaping;
}

Reshaping subtractShapes(const Scene& scene, std::span<const Slot> chosen,
                         std::span<const Slot> cutters, Progress& progress) {
    Reshaping reshaping;
    const std::vector<Polygon> knives = areasOf(scene, cutters, reshaping);
    const std::set<Slot> isCutter(cutters.begin(), cutters.end());
    for (const Slot slot : chosen) {
        progress.check();
        if (isCutter.contains(slot)) {
            continue;
        }
        const Outline outline(viewOf(scene[slot].geometry));
        std::vector<Polygon> meeting;
        std::ranges::copy_if(knives, std::back_inserter(meeting), [&](const Polygon& knife) {
            return overlap(outline.bounds(), bounds(knife.points)) &&
                   overlap(outline, Outline(PolygonView{knife.points, knife.holes}));
        });
        if (meeting.empty()) {
            continue;
        }
        const Polygon whole = areasOf(scene, {&slot, 1}, reshaping).front();
        std::vector<Polygon> rest = differenceOf(whole, std::move(meeting));
        const double loss = rest.size() == 1 ? areaOf(whole) - areaOf(rest.front()) : HUGE_VAL;
        if (loss > roundingIn(outline.bounds()) * perimeterOf(whole.points)) {
            reshaping.replacements.push_back({{slot}, asGeometry(std::move(rest))});
        }
    }
    if (reshaping.replacements.empty()) {
        throw Error(Message::tr("the shapes to subtract overlap none of the others"));
    }
    if (std::ranges::all_of(reshaping.replacements,
                            [](const auto& each) { return each.with.empty(); })) {
        throw Error(Message::tr("nothing would be left"));
    }
    reshaping.replacements.push_back({{isCutter.begin(), isCutter.end()}});
    return reshaping;
}

Reshaping growShapes(const Scene& scene, std::span<const Slot> chosen, double distance,
                     Corners corners, Progress& progress) {
    progress.begin(Message::tr("Growing"));
    return eachChanged(scene, chosen, progress, [&](const Shape& shape) {
        std::vector<Geometry> results = offsetOf(shape.geometry, distance, corners);
        if (results.empty()) {
            throw Error(distance < 0
                            ? Message::tr("nothing would be left")
                            : Message::tr("the distance is too small for its coordinates"));
        }
        return results;
    });
}

Reshaping simplifyShapes(const Scene& scene, std::span<const Slot> chosen, double tolerance,
                         Progress& progress) {
    progress.begin(Message::tr("Simplifying"));
    return eachChanged(scene, chosen, progress, [&](const Shape& shape) {
        return pointsOf(shape.geometry) ? simplified({shape.geometry}, tolerance, progress)
                                        : std::vector{shape.geometry};
    });
}

Reshaping splitShapes(const Scene& scene, std::span<const Slot> chosen, std::size_t mostVertices,
                      Progress& progress) {
    progress.begin(Message::tr("Splitting"));
    std::size_t flat = 0;
    std::size_t loose = 0;
    Reshaping reshaping = eachChanged(scene, chosen, progress, [&](const Shape& shape) {
        const auto* polygon = std::get_if<Polygon>(&shape.geometry);
        if (!polygon) {
            return std::vector{shape.geometry};
        }
        const Ring& points = polygon->points;
        if (points.size() <= mostVertices && isConvex(*polygon) &&
            withoutNeedlessVertices(points, roundingIn(bounds(points))).size() == points.size()) {
            return std::vector{shape.geometry};
        }
        std::vector<Geometry> pieces = asGeometry(convexPiecesOf(*polygon, mostVertices, progress));
        if (pieces.empty()) {
            ++flat;
            Polyline line{points};
            line.points.push_back(points.front());
            pieces.emplace_back(std::move(line));
        }
        loose += pieces.size() > 1 && shape.spin != 0 && !shape.isStatic ? 1 : 0;
        return pieces;
    });
    if (flat > 0) {
        reshaping.notes.push_back(
            Message::tr("Polygons that have no area, and so become polylines: %1").arg(flat));
    }
    if (loose > 0) {
        reshaping.notes.push_back(
            Message::tr("The pieces of a spinning shape each spin about their own middle"));
    }
    return reshaping;
}

} // namespace colisa
