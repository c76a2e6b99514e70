#include "shaping/edge_linking.hpp"

#include "geometry/rotation.hpp"

#include <numeric>
#include <unordered_map>

namespace colisa {
namespace {

std::vector<std::uint32_t> edgesInOrderOf(std::span<const Segment> edges, Vec2 Segment::*end) {
    std::vector<std::uint32_t> order(edges.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::stable_sort(order, {}, [&](std::uint32_t edge) {
        return std::pair((edges[edge].*end).x, (edges[edge].*end).y);
    });
    return order;
}

struct PointHash {
    std::size_t operator()(Vec2 point) const {
        return std::hash<double>()(point.x) * 31 + std::hash<double>()(point.y);
    }
};

} // namespace

double turnBetween(Vec2 from, Vec2 to) {
    const double turn = angleOf(unrotated(to, normalised(from)));
    return turn < 0 ? turn + 360 : turn;
}

std::vector<std::uint32_t> successorsOf(std::span<const Segment> edges) {
    // Both lists have the same points in the same order.
    const std::vector<std::uint32_t> leaving = edgesInOrderOf(edges, &Segment::a);
    std::vector<std::uint32_t> arriving = edgesInOrderOf(edges, &Segment::b);
    std::vector<std::uint32_t> successors(edges.size());
    auto unpaired = arriving.begin();
    for (const std::uint32_t edge : leaving) {
        const Segment& out = edges[edge];
        const auto end = std::find_if(unpaired, arriving.end(),
                                      [&](std::uint32_t each) { return edges[each].b != out.a; });
        std::iter_swap(unpaired,
                       std::ranges::min_element(unpaired, end, {}, [&](std::uint32_t each) {
                           return turnBetween(out.b - out.a, edges[each].a - out.a);
                       }));
        successors[*unpaired++] = edge;
    }
    return successors;
}

std::vector<Ring> ringsThrough(std::span<const Vec2> starts,
                               std::span<const std::uint32_t> successors) {
    std::vector<Ring> rings;
    std::vector<bool> isTaken(starts.size());
    for (std::uint32_t first = 0; first < starts.size(); ++first) {
        Ring ring;
        for (std::uint32_t edge = first; !isTaken[edge]; edge = successors[edge]) {
            isTaken[edge] = true;
            ring.push_back(starts[edge]);
        }
        if (!ring.empty()) {
            rings.push_back(std::move(ring));
        }
    }
    return rings;
}

void addLoopsOf(std::span<const Vec2> ring, std::vector<Ring>& loops) {
    constexpr std::size_t fewestForTwoLoops = 6;
    if (ring.size() < fewestForTwoLoops) {
        loops.emplace_back(ring.begin(), ring.end());
        return;
    }
    Ring path;
    std::unordered_map<Vec2, std::size_t, PointHash> placeInPath(ring.size());
    for (const Vec2 point : ring) {
        if (const auto [seen, isNew] = placeInPath.try_emplace(point, path.size()); !isNew) {
            const Ring& loop = loops.emplace_back(
                path.begin() + static_cast<std::ptrdiff_t>(seen->second), path.end());
            path.resize(seen->second);
            for (const Vec2 gone : std::span(loop).subspan(1)) {
                placeInPath.erase(gone);
            }
        }
        path.push_back(point);
    }
    loops.push_back(std::move(path));
}

} // namespace colisa
