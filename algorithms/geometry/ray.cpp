#include "geometry/ray.hpp"

#include "geometry/overlap.hpp"
#include "geometry/passage.hpp"

namespace colisa {

std::optional<Hit> rayHit(const Outline& shape, const Ray& ray) {
    if (overlap(shape.bounds(), Aabb{ray.start, ray.start}) &&
        overlap(Outline(Circle{ray.start, 0}), shape)) {
        return Hit{0, {0, 0}};
    }
    if (ray.start == ray.end) {
        return std::nullopt;
    }
    const Heading heading(ray.end - ray.start);
    const MovingBox path(grown({ray.start, ray.start}, shape.radius()), heading.move());
    const auto entry = [&](const Aabb& box) { return path.entryInto(box); };

    std::optional<Hit> first;
    bool isEndOn = false; // the first so far is of an edge that lies along the ray
    double limit = 1 + 4 * epsilon;
    shape.forEachEdgeWithin(entry, limit, [&](std::size_t index) {
        const std::array ends{shape.edge(index).a - ray.start, shape.edge(index).b - ray.start};
        const double width = heading.across(ends[0]) - heading.across(ends[1]);
        if (width * shape.sense() < 0) { // a way out of the shape
            return;
        }
        const Passage passage = passageThrough(ends, shape.radius(), heading);
        const double t = std::max(passage.from, 0.0);
        // Rounding may put an edge that the ray starts beside just behind it, so that test is
        // exact.
        const bool isAhead =
            passage.to >= 0 || segmentsMeet(shape.edge(index), {ray.start, ray.end});
        if (passage.exists() && isAhead && t <= limit && (!first || t < limit || isEndOn)) {
            first = Hit{std::min(t, 1.0), withoutNegativeZeros(passage.normalIn)};
            isEndOn = width == 0;
            limit = t;
        }
    });
    return first;
}

} // namespace colisa
