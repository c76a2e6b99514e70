#include "shaping/rings.hpp"

#include "common/overloaded.hpp"
#include "geometry/outline.hpp"
#include "geometry/rotation.hpp"

#include <numbers>
#include <numeric>

namespace colisa {
namespace {

/// Top to bottom, and then left to right, as one reads.
bool readsBefore(Vec2 a, Vec2 b) {
    return a.y > b.y || (a.y == b.y && a.x < b.x);
}

template <class IsNeedless>
Ring withoutThose(std::span<const Vec2> ring, const IsNeedless& isNeedless) {
    Ring kept;
    kept.reserve(ring.size());
    for (const Vec2 point : ring) {
        while (kept.size() > 1 && isNeedless(kept[kept.size() - 2], kept.back(), point)) {
            kept.pop_back();
        }
        kept.push_back(point);
    }
    // That leaves the two vertices where the ring closes.
    std::size_t first = 0;
    while (kept.size() >= first + 3) {
        if (isNeedless(kept[kept.size() - 2], kept.back(), kept[first])) {
            kept.pop_back();
        } else if (isNeedless(kept.back(), kept[first], kept[first + 1])) {
            ++first;
        } else {
            return {kept.begin() + static_cast<std::ptrdiff_t>(first), kept.end()};
        }
    }
    return {};
}

/// The points at which its rings touch themselves or each other, sorted.
std::vector<Vec2> pinchesOf(const Polygon& polygon) {
    std::vector<Vec2> all;
    forEachRing(polygon, [&](const Ring& ring) {
        std::ranges::copy(withoutRepeats(ring), std::back_inserter(all));
    });
    std::ranges::sort(all, readsBefore);
    std::vector<Vec2> pinches;
    for (std::size_t index = 1; index < all.size(); ++index) {
        if (all[index] == all[index - 1]) {
            pinches.push_back(all[index]);
        }
    }
    return pinches;
}

/// Orders the holes by splitting them in half along the longer side of their bounds, and each half
/// likewise. An Outline's index needs neighbours in the list to be near each other. With thousands
/// of holes, this makes it ten times as quick.
void orderByNearness(std::span<Ring> holes) {
    constexpr std::size_t mostLeftAlone = 8;
    Aabb box = noBounds;
    for (const Ring& hole : holes) {
        box = merged(box, hole[0]);
    }
    if (holes.size() <= mostLeftAlone) {
        std::ranges::stable_sort(holes, readsBefore, [](const Ring& hole) { return hole[0]; });
        return;
    }
    std::ranges::stable_sort(holes, {}, [isWide = sizeOf(box).x > sizeOf(box).y](const Ring& hole) {
        return isWide ? hole[0].x : -hole[0].y;
    });
    orderByNearness(holes.first(holes.size() / 2));
    orderByNearness(holes.subspan(holes.size() / 2));
}

void tidy(Polygon& polygon) {
    const double rounding = roundingIn(bounds(polygon.points));
    const std::vector<Vec2> pinches = pinchesOf(polygon);
    // Straightening a ring where another touches it, however slightly, could make them cross.
    const auto isNeedless = [&](Vec2 a, Vec2 b, Vec2 c) {
        return bendOf(a, b, c) <= rounding &&
               (!std::ranges::binary_search(pinches, b, readsBefore) || orientation(a, b, c) == 0);
    };
    forEachRing(polygon, [&](Ring& ring) {
        ring = withoutThose(ring, isNeedless);
        const double area = signedAreaOf(ring);
        if (std::abs(area) <= rounding * perimeterOf(ring) / 2) {
            ring.clear();
        } else if ((area > 0) != (&ring == &polygon.points)) {
            std::ranges::reverse(ring);
        }
        std::ranges::rotate(ring, std::ranges::min_element(ring, readsBefore));
        for (Vec2& point : ring) {
            point = point + Vec2{0, 0}; // never -0
        }
    });
    std::erase(polygon.holes, Ring());
    orderByNearness(polygon.holes);
}

Ring ringInside(const Capsule& capsule) {
    const Vec2 axis = capsule.a == capsule.b ? Vec2{1, 0} : normalised(capsule.b - capsule.a);
    Ring ring;
    for (const auto& [end, start] : {std::pair(capsule.b, -90.0), {capsule.a, 90.0}}) {
        for (int side = 0; side <= sidesOfACircle / 2; ++side) {
            const Vec2 spoke = unitAxis(start + 360.0 * side / sidesOfACircle);
            ring.push_back(end + rotated(spoke, axis) * capsule.radius);
        }
    }
    return withoutRepeats(ring);
}

} // namespace

Aabb boundsOfAll(std::span<const Polygon> polygons) {
    Aabb box = noBounds;
    for (const Polygon& polygon : polygons) {
        box = merged(box, bounds(polygon.points));
    }
    return box;
}

double areaOf(const Polygon& polygon) {
    double area = std::abs(signedAreaOf(polygon.points));
    for (const Ring& hole : polygon.holes) {
        area -= std::abs(signedAreaOf(hole));
    }
    return area;
}

double areaOf(const Geometry& geometry) {
    constexpr double pi = std::numbers::pi;
    return std::visit(
        Overloaded{[](const Aabb& box) { return sizeOf(box).x * sizeOf(box).y; },
                   [](const AngledBox& box) { return 4 * box.half.x * box.half.y; },
                   [](const Circle& circle) { return pi * circle.radius * circle.radius; },
                   [](const Capsule& capsule) {
                       return capsule.radius *
                              (pi * capsule.radius + 2 * length(capsule.b - capsule.a));
                   },
                   [](const Polygon& polygon) { return areaOf(polygon); },
                   [](const Polyline&) { return 0.0; }},
        geometry);
}

std::size_t vertexCountOf(const Geometry& geometry) {
    std::size_t count = (kindOf(geometry) & (COLISA_AABB | COLISA_OBB)) != 0 ? 4 : 0;
    for (std::size_t ring = 0; pointsOf(geometry, ring); ++ring) {
        count += pointsOf(geometry, ring)->size();
    }
    return count;
}

double bendOf(Vec2 a, Vec2 b, Vec2 c) {
    const Vec2 longest =
        std::max({b - a, c - b, a - c}, [](Vec2 u, Vec2 v) { return dot(u, u) < dot(v, v); });
    const double base = length(longest);
    return base == 0 ? 0 : std::abs(cross((b - a) / base, c - b));
}

Ring withoutNeedlessVertices(std::span<const Vec2> ring, double rounding) {
    return withoutThose(ring, [&](Vec2 a, Vec2 b, Vec2 c) { return bendOf(a, b, c) <= rounding; });
}

bool isConvex(const Polygon& polygon) {
    if (!polygon.holes.empty()) {
        return false;
    }
    const double rounding = roundingIn(bounds(polygon.points));
    const Ring ring = withoutRepeats(polygon.points);
    const double area = signedAreaOf(ring);
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const Vec2 a = ring[index];
        const Vec2 b = ring[(index + 1) % ring.size()];
        const Vec2 c = ring[(index + 2) % ring.size()];
        const bool isDent = bendOf(a, b, c) > rounding ? orientation(a, b, c) * area < 0
                                                       : dot(b - a, c - b) < 0; // it turns back
        if (isDent) {
            return false;
        }
    }
    return area != 0;
}

bool isUprightBox(const ShapeView& shape) {
    const auto* polygon = std::get_if<PolygonView>(&shape);
    if (polygon && !polygon->holes.empty()) {
        return false;
    }
    const Outline outline(shape);
    const std::span<const Vec2> points = outline.points();
    if (!outline.filled() || points.size() != 4) {
        return false;
    }
    const auto goesRound = [](Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
        return a.y == b.y && b.x == c.x && c.y == d.y && d.x == a.x && a.x != c.x && a.y != c.y;
    };
    return goesRound(points[0], points[1], points[2], points[3]) ||
           goesRound(points[1], points[2], points[3], points[0]);
}

std::optional<Polygon> polygonOf(const Geometry& geometry) {
    Polygon polygon = std::visit(
        Overloaded{[](const Polygon& own) { return own; },
                   [](const Polyline&) { return Polygon(); },
                   [](const Circle& circle) {
                       return Polygon{ringInside({circle.center, circle.center, circle.radius})};
                   },
                   [](const Capsule& capsule) { return Polygon{ringInside(capsule)}; },
                   [](const auto& box) {
                       const Outline outline(viewOf(box));
                       return Polygon{{outline.points().begin(), outline.points().end()}};
                   }},
        geometry);
    if (polygon.points.empty() ||
        areaOf(polygon) <= roundingIn(bounds(polygon.points)) * perimeterOf(polygon.points) / 2) {
        return std::nullopt;
    }
    return polygon;
}

/// It is the middle of the widest stretch that is inside, along a level line. That line lies
/// halfway between two vertices' heights, so that it passes through none.
Vec2 innerPointOf(const Polygon& polygon) {
    std::vector<double> heights;
    forEachRing(polygon, [&](const Ring& ring) {
        std::ranges::transform(ring, std::back_inserter(heights), &Vec2::y);
    });
    std::ranges::sort(heights);
    std::vector<std::pair<double, double>> bands; // each one's height, and its middle
    for (std::size_t index = 1; index < heights.size(); ++index) {
        bands.emplace_back(heights[index] - heights[index - 1],
                           std::midpoint(heights[index], heights[index - 1]));
    }
    std::ranges::sort(bands, std::greater());

    const Outline outline(PolygonView{polygon.points, polygon.holes});
    const double rounding = roundingIn(outline.bounds());
    for (const auto& [height, y] : bands) { // the first will do, unless only a spike crosses it
        std::vector<double> crossings;
        for (std::size_t index = 0; index < outline.edgeCount(); ++index) {
            if (const auto [a, b] = outline.edge(index); (a.y > y) != (b.y > y)) {
                crossings.push_back(std::lerp(a.x, b.x, (y - a.y) / (b.y - a.y)));
            }
        }
        std::ranges::sort(crossings);
        std::pair widest(0.0, 0.0);
        for (std::size_t index = 1; index < crossings.size(); index += 2) {
            widest = std::max(widest, {crossings[index] - crossings[index - 1],
                                       std::midpoint(crossings[index], crossings[index - 1])});
        }
        if (widest.first > rounding) {
            return {widest.second, y};
        }
    }
    return polygon.points.front();
}

std::vector<Polygon> tidied(std::vector<Polygon> polygons) {
    std::ranges::for_each(polygons, tidy);
    std::erase_if(polygons, [](const Polygon& polygon) { return polygon.points.empty(); });
    std::ranges::stable_sort(polygons, readsBefore,
                             [](const Polygon& polygon) { return polygon.points[0]; });
    return polygons;
}

} // namespace colisa
