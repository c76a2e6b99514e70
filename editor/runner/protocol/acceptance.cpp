#include "runner/protocol/acceptance.hpp"

#include "common/overloaded.hpp"
#include "geometry/outline.hpp"

#include <colisa/bounds.hpp>

namespace colisa {
namespace {

double farthestCoordinateOf(const Aabb& box) {
    return std::max({-box.min.x, -box.min.y, box.max.x, box.max.y});
}

std::vector<double> edgeLengthsOf(std::span<const Vec2> points, bool isRing) {
    std::vector<double> lengths;
    for (std::size_t index = isRing ? 0 : 1; index < points.size(); ++index) {
        lengths.push_back(length(points[index] - (index > 0 ? points[index - 1] : points.back())));
    }
    return lengths;
}

/// A needle has long edges, so its width counts too: twice its area, over its length.
std::vector<double> edgesAndWidthOf(std::span<const Vec2> ring) {
    std::vector<double> sizes = edgeLengthsOf(ring, true);
    const Aabb box = bounds(ring);
    if (const double area = std::abs(signedAreaOf(ring)); area > 0) {
        sizes.push_back(2 * area / length(box.max - box.min));
    }
    return sizes;
}

/// For a ring with no point repeated. A corner may be straight, to within rounding.
bool isConvexRing(std::span<const Vec2> ring) {
    const double area = signedAreaOf(ring);
    const double rounding = 8 * epsilon * farthestCoordinateOf(bounds(ring));
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const Vec2 corner = ring[(index + 1) % ring.size()];
        const Vec2 in = corner - ring[index];
        const Vec2 out = ring[(index + 2) % ring.size()] - corner;
        const double turn = area > 0 ? cross(in, out) : cross(out, in);
        const double slack = rounding * (length(in) + length(out));
        const bool doublesBack = turn <= slack && dot(in, out) < 0;
        if (turn < -slack || doublesBack) {
            return false;
        }
    }
    return area != 0;
}

bool hasWholeNumbers(const ShapeView& shape, double angle) {
    const auto isWhole = [](Vec2 point) {
        return point.x == std::floor(point.x) && point.y == std::floor(point.y);
    };
    return std::visit(
        Overloaded{
            [&](const Aabb& box) { return isWhole(box.min) && isWhole(box.max); },
            [&](const Circle& circle) {
                return isWhole(circle.center) && isWhole({circle.radius, 0});
            },
            [&](const Obb& box) {
                return isWhole(box.center) && isWhole(box.half) && isWhole({angle, 0});
            },
            [&](const Capsule& capsule) {
                return isWhole(capsule.a) && isWhole(capsule.b) && isWhole({capsule.radius, 0});
            },
            [&](const auto& outline) { return std::ranges::all_of(outline.points, isWhole); }},
        shape);
}

bool acceptsRing(const DetectorConventions& conventions, std::span<const Vec2> given) {
    if (!conventions.convex && conventions.maxVertices == 0) {
        return true;
    }
    const std::vector<Vec2> ring = shownPoints(conventions, given, true);
    return (conventions.maxVertices == 0 || ring.size() <= conventions.maxVertices) &&
           (!conventions.convex || isConvexRing(ring));
}

bool acceptsHoles(const DetectorConventions& conventions, const PolygonView& polygon) {
    for (std::size_t hole = 0; conventions.holes && hole < polygon.holes.size(); ++hole) {
        if (conventions.convex || !accepts(conventions, PolygonView{polygon.holes[hole]}, 0)) {
            return false;
        }
    }
    return true;
}

} // namespace

bool isDegenerate(const ShapeView& shape) {
    return std::visit(
        Overloaded{
            [](const Aabb& box) { return box.min.x == box.max.x || box.min.y == box.max.y; },
            [](const Circle& circle) { return circle.radius == 0; },
            [](const Obb& box) { return box.half.x == 0 || box.half.y == 0; },
            [](const Capsule& capsule) { return capsule.radius == 0 || capsule.a == capsule.b; },
            [](const PolygonView& polygon) { return signedAreaOf(polygon.points) == 0; },
            [](const PolylineView& line) {
                const Aabb box = bounds(line);
                return box.min == box.max;
            }},
        shape);
}

double leastSizeOf(const ShapeView& shape) {
    using Sizes = std::vector<double>;
    Sizes sizes = std::visit(
        Overloaded{[](const Aabb& box) {
                       return Sizes{box.max.x - box.min.x, box.max.y - box.min.y};
                   },
                   [](const Circle& circle) { return Sizes{circle.radius}; },
                   [](const Obb& box) {
                       return Sizes{2 * box.half.x, 2 * box.half.y};
                   },
                   [](const Capsule& capsule) {
                       return Sizes{capsule.radius, length(capsule.b - capsule.a)};
                   },
                   [](const PolygonView& polygon) { return edgesAndWidthOf(polygon.points); },
                   [](const PolylineView& line) { return edgeLengthsOf(line.points, false); }},
        shape);
    std::erase(sizes, 0.0);
    return sizes.empty() ? 0 : std::ranges::min(sizes);
}

bool accepts(const DetectorConventions& conventions, const ShapeView& shape, double angle) {
    const auto* polygon = std::get_if<PolygonView>(&shape);
    const bool isBounded = conventions.greatestCoordinate < DetectorConventions::anyCoordinate;
    return (!polygon ||
            (acceptsRing(conventions, polygon->points) && acceptsHoles(conventions, *polygon))) &&
           (!conventions.integers || hasWholeNumbers(shape, angle)) &&
           (conventions.zeroSizes || !isDegenerate(shape)) &&
           (conventions.leastSize == 0 || leastSizeOf(shape) >= conventions.leastSize) &&
           (!isBounded || farthestCoordinateOf(bounds(shape)) <= conventions.greatestCoordinate);
}

std::vector<Vec2> shownPoints(const DetectorConventions& conventions, std::span<const Vec2> points,
                              bool isRing) {
    using Winding = DetectorConventions::Winding;
    std::vector<Vec2> shown(points.begin(), points.end());
    if (!conventions.zeroSizes || (conventions.convex && isRing)) {
        shown.erase(std::unique(shown.begin(), shown.end()), shown.end());
        if (isRing && shown.size() > 1 && shown.front() == shown.back()) {
            shown.pop_back();
        }
    }
    if (isRing && conventions.winding != Winding::Any &&
        (signedAreaOf(shown) > 0) != (conventions.winding == Winding::Anticlockwise)) {
        std::ranges::reverse(shown);
    }
    return shown;
}

} // namespace colisa
