#include "questions/separation.hpp"

#include "geometry/closest.hpp"
#include "geometry/contact.hpp"
#include "geometry/overlap.hpp"

namespace colisa {

double separationOf(const Geometry& first, const Geometry& second) {
    if (overlap(viewOf(first), viewOf(second))) {
        return -contactBetween(viewOf(first), viewOf(second)).value_or(OwnContact{}).depth;
    }
    const Outline a(viewOf(first));
    const Outline b(viewOf(second));
    const double reach = 2 * magnitude(sizeOf(merged(boundsOf(first), boundsOf(second))));
    const std::optional<Closest> closest = closestEdges(a, b, reach);
    return closest ? std::max(closest->distance - a.radius() - b.radius(), 0.0) : 0;
}

} // namespace colisa
