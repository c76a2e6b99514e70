#include "shaping/tiling_union.hpp"

#include "common/mapped.hpp"
#include "shaping/edge_linking.hpp"
#include "shaping/polygon_locator.hpp"

namespace colisa {
namespace {

/// Returns the edges that no other edge runs back along, each with the inside on its left. Returns
/// nothing if two edges coincide and run the same way, since the polygons then overlap.
std::optional<std::vector<Segment>> unsharedEdgesOf(std::span<const Polygon> polygons) {
    using Ends = std::array<double, 4>; // the lesser first
    std::vector<std::pair<Ends, int>> all;
    for (const Polygon& polygon : polygons) {
        forEachRing(polygon, [&](const Ring& ring) {
            const int sense = hasInsideOnItsLeft(ring, polygon) ? 1 : -1;
            for (std::size_t index = 0; index < ring.size() && ring.size() > 1; ++index) {
                const Vec2 a = ring[index];
                const Vec2 b = ring[(index + 1) % ring.size()];
                all.push_back(std::min<std::pair<Ends, int>>({{a.x, a.y, b.x, b.y}, sense},
                                                             {{b.x, b.y, a.x, a.y}, -sense}));
            }
        });
    }
    std::ranges::sort(all);
    std::vector<Segment> edges;
    for (auto each = all.begin(); each != all.end();) {
        const Ends ends = each->first;
        int forward = 0;
        for (; each != all.end() && each->first == ends; ++each) {
            forward += each->second;
        }
        const Vec2 a{ends[0], ends[1]};
        const Vec2 b{ends[2], ends[3]};
        if (std::abs(forward) > 1) {
            return std::nullopt;
        }
        if (forward != 0) {
            edges.push_back(forward > 0 ? Segment{a, b} : Segment{b, a});
        }
    }
    return edges;
}

std::vector<Ring> loopsThrough(std::span<const Segment> edges) {
    std::vector<Ring> loops;
    for (const Ring& ring : ringsThrough(mapped(edges, &Segment::a), successorsOf(edges))) {
        addLoopsOf(ring, loops);
    }
    return loops;
}

} // namespace

std::optional<std::vector<Polygon>> unionOfTiling(std::span<const Polygon> polygons) {
    const std::optional<std::vector<Segment>> edges = unsharedEdgesOf(polygons);
    if (!edges) {
        return std::nullopt;
    }
    std::vector<Polygon> results;
    std::vector<Ring> holes;
    for (Ring& loop : loopsThrough(*edges)) {
        if (signedAreaOf(loop) > 0) {
            results.push_back({std::move(loop)});
        } else {
            holes.push_back(std::move(loop));
        }
    }
    const PolygonLocator locator(results);
    for (Ring& hole : holes) {
        const std::optional<std::uint32_t> owner = locator.innermostAt((hole[0] + hole[1]) / 2);
        if (!owner) {
            return std::nullopt;
        }
        results[*owner].holes.push_back(std::move(hole));
    }
    return results;
}

} // namespace colisa
