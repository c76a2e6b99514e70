#include "geometry/fit.hpp"

#include "geometry/orientation.hpp"

#include <tuple>

namespace colisa {

std::vector<Vec2> convexHull(std::span<const Vec2> points) {
    std::vector<Vec2> sorted(points.begin(), points.end());
    std::sort(sorted.begin(), sorted.end(),
              [](Vec2 a, Vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    if (sorted.size() < 3) {
        return sorted;
    }

    // Andrew's monotone chain: go right along the bottom, then left along the top, and drop each
    // point at which the path fails to turn left.
    std::vector<Vec2> hull;
    hull.reserve(sorted.size() + 1);
    for (int side = 0; side < 2; ++side) {
        const std::size_t start = hull.size();
        for (const Vec2 point : sorted) {
            while (hull.size() >= start + 2 &&
                   orientation(hull[hull.size() - 2], hull.back(), point) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back(); // the other side starts with it
        std::reverse(sorted.begin(), sorted.end());
    }
    return hull;
}

} // namespace colisa
