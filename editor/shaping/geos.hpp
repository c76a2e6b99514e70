// GEOS, which works out overlays and offsets. Only this module's sources include this.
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

    /// GEOS multiplies coordinates together, which tiny ones do not survive. So it is given them
    /// scaled by a power of two, which is exact, to bring those of `box` near to 1.
    explicit Geos(const Aabb& box);
    ~Geos() { GEOS_finish_r(m_context); }
    Geos(const Geos&) = delete;
    Geos& operator=(const Geos&) = delete;

    double scaled(double distance) const { return distance * m_scale; }

    /// Calls one of GEOS's functions that make a geometry.
    template <class Function, class... Arguments>
    Owned make(Function function, Arguments... arguments) const {
        return own(function(m_context, arguments...));
    }

    /// The area that a polygon covers, in a form that GEOS takes. It is stricter than we are about
    /// rings that touch themselves or each other.
    Owned areaIn(const Polygon& polygon) const;
    Owned lineThrough(std::span<const Vec2> points) const;
    Owned unionOf(std::vector<Owned> parts) const;

    /// Leaves out any points and lines.
    std::vector<Polygon> polygonsIn(const GEOSGeometry* geometry) const;

private:
    Owned own(GEOSGeometry* geometry) const;
    GEOSCoordSequence* sequenceOf(std::span<const Vec2> points, bool closed) const;
    Owned asGiven(const Polygon& polygon) const;
    Ring ringIn(const GEOSGeometry* ring) const;

    GEOSContextHandle_t m_context = GEOS_init_r();
    double m_scale;
    std::string m_lastError;
};

} // namespace colisa
