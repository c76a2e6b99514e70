#include "shaping/set_operations.hpp"

#include "common/mapped.hpp"
#include "shaping/box_union.hpp"
#include "shaping/geos.hpp"
#include "shaping/tiling_union.hpp"
#include "shaping/welding.hpp"

namespace colisa {
namespace {

std::vector<Geos::Owned> areasIn(const Geos& geos, std::span<const Polygon> polygons) {
    return mapped(polygons, [&](const Polygon& polygon) { return geos.areaIn(polygon); });
}

} // namespace

std::vector<Polygon> unionOf(std::vector<Polygon> polygons) {
    weldCoordinates(polygons);
    std::vector<Aabb> boxes;
    std::erase_if(polygons, [&](const Polygon& polygon) {
        const bool isBox = isUprightBox(PolygonView{polygon.points, polygon.holes});
        if (isBox) {
            boxes.push_back(bounds(polygon.points));
        }
        return isBox;
    });
    std::vector<Polygon> ofBoxes = unionOfBoxes(boxes);
    if (polygons.empty()) {
        return tidied(std::move(ofBoxes));
    }
    std::ranges::move(ofBoxes, std::back_inserter(polygons));
    weldVerticesToEdges(polygons);
    const Geos geos(boundsOfAll(polygons));
    // Tiles seldom overlap, and then dropping their shared edges is far quicker than an overlay.
    if (std::optional<std::vector<Polygon>> joined = unionOfTiling(polygons);
        joined && geos.areValid(*joined)) {
        return tidied(std::move(*joined));
    }
    return tidied(geos.polygonsIn(geos.unionOf(areasIn(geos, polygons)).get()));
}

std::vector<Polygon> differenceOf(Polygon polygon, std::vector<Polygon> cutters) {
    std::vector<Polygon> all = std::move(cutters);
    all.push_back(std::move(polygon));
    weldCoordinates(all);
    weldVerticesToEdges(all);
    const Geos geos(boundsOfAll(all));
    const Geos::Owned cut = geos.unionOf(areasIn(geos, std::span(all).first(all.size() - 1)));
    return tidied(geos.polygonsIn(
        geos.make(GEOSDifference_r, geos.areaIn(all.back()).get(), cut.get()).get()));
}

std::vector<Polygon> intersectionOf(std::vector<Polygon> polygons) {
    weldCoordinates(polygons);
    weldVerticesToEdges(polygons);
    const Geos geos(boundsOfAll(polygons));
    std::vector<Polygon> common{polygons.front()};
    for (const Polygon& next : std::span(polygons).subspan(1)) {
        const Geos::Owned soFar = geos.unionOf(areasIn(geos, common));
        common = geos.polygonsIn(
            geos.make(GEOSIntersection_r, soFar.get(), geos.areaIn(next).get()).get());
    }
    return tidied(std::move(common));
}

} // namespace colisa
