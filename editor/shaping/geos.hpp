// GEOS, which works out overlays.
#pragma once

#include "shaping/rings.hpp"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <memory>

namespace colisa {

/// One job's use of GEOS, on one thread. Whatever fails in GEOS is thrown as an Error.
class Geos {
public:
    struct Destroy {
        GEOSContextHandle_t context;
        void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context, geometry); }
    };
    using Owned = std::unique_ptr<GEOSGeometry, Destroy>;

    /// Where edges all but coincide, GEOS snaps them together by a share of their coordinates,
    /// which can be much of a small shape that is far away. So it is given what lies in `box` moved
    /// near to the origin, and scaled to about 1. Both steps are exact.
    explicit Geos(const Aabb& box);
    ~Geos() { GEOS_finish_r(m_context); }
    Geos(const Geos&) = delete;
    Geos& operator=(const Geos&) = delete;

    /// Calls one of GEOS's functions that make a geometry.
    template <class Function, class... Arguments>
    Owned make(Function function, Arguments... arguments) const {
        return own(function(m_context, arguments...));
    }

    /// The area that a polygon covers, in a form that GEOS takes. It is stricter than we are about
    /// rings that touch themselves or each other.
    Owned areaIn(const Polygon& polygon) const;
    Owned unionOf(std::vector<Owned> parts) const;

    /// Whether GEOS takes each as it is, and none overlaps another.
    bool areValid(std::span<const Polygon> polygons) const;

    /// Leaves out any points and lines.
    std::vector<Polygon> polygonsIn(const GEOSGeometry* geometry) const;

private:
    Owned own(GEOSGeometry* geometry) const;
    GEOSCoordSequence* sequenceOf(std::span<const Vec2> points) const;
    Owned asGiven(const Polygon& polygon) const;
    Owned collectionOf(std::vector<Owned> parts, int type) const;
    Ring ringIn(const GEOSGeometry* ring) const;

    GEOSContextHandle_t m_context = GEOS_init_r();
    Vec2 m_origin;
    double m_scale;
    std::string m_lastError;
};

} // namespace colisa
