#include "geometry/ring.hpp"

#include "geometry/bounds.hpp"

namespace colisa {

double signedAreaOf(std::span<const Vec2> ring) {
    double twice = 0;
    for (std::size_t index = 2; index < ring.size(); ++index) {
        twice += cross(ring[index - 1] - ring[0], ring[index] - ring[0]);
    }
    return twice / 2;
}

double perimeterOf(std::span<const Vec2> ring) {
    double sum = ring.empty() ? 0 : length(ring.front() - ring.back());
    for (std::size_t index = 1; index < ring.size(); ++index) {
        sum += length(ring[index] - ring[index - 1]);
    }
    return sum;
}

std::vector<Vec2> withoutRepeats(std::span<const Vec2> ring) {
    std::vector<Vec2> points(ring.begin(), ring.end());
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() > 1 && points.front() == points.back()) {
        points.pop_back();
    }
    return points;
}

int senseOf(std::span<const Vec2> ring) {
    const double size = magnitude(sizeOf(bounds(ring)));
    double area = 0; // doubled, and in units of the size, so that it cannot underflow
    double error = 0;
    for (std::size_t index = 2; index < ring.size() && size > 0; ++index) {
        const Vec2 from = (ring[index - 1] - ring[0]) / size;
        const Vec2 to = (ring[index] - ring[0]) / size;
        area += cross(from, to);
        error += 8 * epsilon * (std::abs(from.x * to.y) + std::abs(from.y * to.x));
    }
    if (std::abs(area) <= error) {
        return 0;
    }
    return area > 0 ? 1 : -1;
}

} // namespace colisa
