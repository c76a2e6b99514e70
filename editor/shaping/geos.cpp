#include "shaping/geos.hpp"

#include "geometry/outline.hpp"
#include "support/message.hpp"

namespace colisa {

namespace {

/// Subtracting this from any number in the range is exact, since they are within a factor of two.
double originFor(double low, double high) {
    return 4 * (high - low) < std::abs(low) ? low : 0;
}

} // namespace

Geos::Geos(const Aabb& box)
    : m_origin{originFor(box.min.x, box.max.x), originFor(box.min.y, box.max.y)},
      m_scale(std::ldexp(1.0, -std::ilogb(std::max(magnitude(sizeOf(box)), 1e-300)))) {
    GEOSContext_setErrorMessageHandler_r(
        m_context, [](const char* text, void* last) { *static_cast<std::string*>(last) = text; },
        &m_lastError);
}

Geos::Owned Geos::own(GEOSGeometry* geometry) const {
    if (!geometry) {
        throw Error(
            Message::tr("the geometry library could not work this out: %1").arg(m_lastError));
    }
    return {geometry, {m_context}};
}

GEOSCoordSequence* Geos::sequenceOf(std::span<const Vec2> points) const {
    std::vector<double> numbers;
    for (std::size_t index = 0; index <= points.size(); ++index) {
        const Vec2 point = (points[index % points.size()] - m_origin) * m_scale;
        numbers.insert(numbers.end(), {point.x, point.y});
    }
    return GEOSCoordSeq_copyFromBuffer_r(m_context, numbers.data(),
                                         static_cast<unsigned>(numbers.size() / 2), 0, 0);
}

Geos::Owned Geos::asGiven(const Polygon& polygon) const {
    if (polygon.points.size() < 3) {
        return make(GEOSGeom_createEmptyPolygon_r);
    }
    std::vector<GEOSGeometry*> rings; // the polygon takes them over
    forEachRing(polygon, [&](const Ring& ring) {
        if (ring.size() >= 3) {
            rings.push_back(make(GEOSGeom_createLinearRing_r, sequenceOf(ring)).release());
        }
    });
    return make(GEOSGeom_createPolygon_r, rings[0], rings.data() + 1,
                static_cast<unsigned>(rings.size() - 1));
}

/// If GEOS finds the polygon invalid, its edges are used to divide the plane into faces, and the
/// faces that lie inside it are united.
Geos::Owned Geos::areaIn(const Polygon& polygon) const {
    Owned given = asGiven(polygon);
    if (GEOSisValid_r(m_context, given.get()) == 1) {
        return given;
    }
    const Owned edges = make(GEOSUnaryUnion_r, make(GEOSBoundary_r, given.get()).get());
    const GEOSGeometry* const onlyInput = edges.get();
    const Outline outline(PolygonView{polygon.points, polygon.holes});
    std::vector<Owned> inside;
    for (const Polygon& face : polygonsIn(make(GEOSPolygonize_r, &onlyInput, 1U).get())) {
        if (outline.encloses(innerPointOf(face))) {
            inside.push_back(asGiven(face));
        }
    }
    return unionOf(std::move(inside));
}

Geos::Owned Geos::unionOf(std::vector<Owned> parts) const {
    if (parts.empty()) {
        return make(GEOSGeom_createEmptyPolygon_r);
    }
    return make(GEOSUnaryUnion_r, collectionOf(std::move(parts), GEOS_GEOMETRYCOLLECTION).get());
}

bool Geos::areValid(std::span<const Polygon> polygons) const {
    const Owned all = collectionOf(
        mapped(polygons, [this](const Polygon& each) { return asGiven(each); }), GEOS_MULTIPOLYGON);
    return GEOSisValid_r(m_context, all.get()) == 1;
}

Geos::Owned Geos::collectionOf(std::vector<Owned> parts, int type) const {
    std::vector<GEOSGeometry*> members; // the collection takes them over
    std::ranges::transform(parts, std::back_inserter(members), &Owned::release);
    return make(GEOSGeom_createCollection_r, type, members.data(),
                static_cast<unsigned>(members.size()));
}

Ring Geos::ringIn(const GEOSGeometry* ring) const {
    const GEOSCoordSequence* sequence = GEOSGeom_getCoordSeq_r(m_context, ring);
    unsigned count = 0;
    GEOSCoordSeq_getSize_r(m_context, sequence, &count);
    Ring points;
    for (unsigned index = 0; index + 1 < count; ++index) { // the last is the first again
        Vec2 point{};
        GEOSCoordSeq_getXY_r(m_context, sequence, index, &point.x, &point.y);
        points.push_back(point / m_scale + m_origin);
    }
    return points;
}

std::vector<Polygon> Geos::polygonsIn(const GEOSGeometry* geometry) const {
    const int type = GEOSGeomTypeId_r(m_context, geometry);
    std::vector<Polygon> polygons;
    if (type == GEOS_POLYGON && GEOSisEmpty_r(m_context, geometry) == 0) {
        polygons.push_back({ringIn(GEOSGetExteriorRing_r(m_context, geometry))});
        for (int hole = 0; hole < GEOSGetNumInteriorRings_r(m_context, geometry); ++hole) {
            polygons[0].holes.push_back(ringIn(GEOSGetInteriorRingN_r(m_context, geometry, hole)));
        }
    } else if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION) {
        for (int part = 0; part < GEOSGetNumGeometries_r(m_context, geometry); ++part) {
            std::ranges::move(polygonsIn(GEOSGetGeometryN_r(m_context, geometry, part)),
                              std::back_inserter(polygons));
        }
    }
    return polygons;
}

} // namespace colisa
