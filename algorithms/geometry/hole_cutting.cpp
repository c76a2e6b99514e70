// Each hole is cut from its rightmost vertex, straight to the right, as far as the first edge. That
// edge belongs to the outer ring or to a hole that reaches farther right, so every hole ends up
// joined to the outside, and no two cuts cross.
#include "geometry/hole_cutting.hpp"

#include "geometry/outline.hpp"

#include <deque>
#include <list>

namespace colisa {
namespace {

using Path = std::list<Vec2>;

struct Cut {
    std::size_t hole;
    std::size_t edge = 0; ///< The one that it ends on.
    Vec2 foot{};          ///< Where on that edge.
};

class HoleCutter {
public:
    explicit HoleCutter(const PolygonView& polygon) : m_outline(polygon) {
        addRing(polygon.points.size());
        for (std::size_t hole = 0; hole < polygon.holes.size(); ++hole) {
            addRing(polygon.holes[hole].size());
        }
    }

    std::vector<Vec2> ring() {
        std::vector<Cut> cuts;
        for (std::size_t hole = 1; hole < m_rings.size(); ++hole) {
            cuts.push_back(cutFrom(hole));
        }
        // Each cut is inserted just after its edge's start, so the farthest along goes in first.
        const auto placeOf = [&](const Cut& cut) {
            return std::pair(cut.edge, -length(cut.foot - m_outline.edge(cut.edge).a));
        };
        std::ranges::sort(cuts,
                          [&](const Cut& a, const Cut& b) { return placeOf(a) < placeOf(b); });
        for (const Cut& cut : cuts) {
            Path& detour = m_paths[cut.hole]; // along the cut, round the hole, and back
            const auto rightmost = m_edgeStarts[m_rings[cut.hole].rightmost];
            detour.splice(detour.end(), detour, detour.begin(), rightmost);
            detour.insert(detour.end(), {*rightmost, cut.foot});
            detour.push_front(cut.foot);
        }
        return joined(cuts);
    }

private:
    struct Ring {
        std::size_t rightmost; ///< The edge that starts at that vertex.
        double right;
    };

    void addRing(std::size_t edges) {
        Path& path = m_paths.emplace_back();
        Ring ring{0, -HUGE_VAL};
        for (std::size_t left = edges; left > 0; --left) {
            const Vec2 start = m_outline.edge(m_edgeStarts.size()).a;
            if (start.x > ring.right) {
                ring = {m_edgeStarts.size(), start.x};
            }
            m_edgeStarts.push_back(path.insert(path.end(), start));
            m_ringOfEdge.push_back(m_rings.size());
        }
        m_rings.push_back(ring);
    }

    /// Orders the rings, so that holes which touch cannot be joined only to each other.
    bool isFartherRight(std::size_t ring, std::size_t hole) const {
        return ring == 0 ||
               std::pair(m_rings[ring].right, ring) > std::pair(m_rings[hole].right, hole);
    }

    Cut cutFrom(std::size_t hole) const {
        const Vec2 start = m_outline.edge(m_rings[hole].rightmost).a;
        const double rounding = slack({0, 0}, magnitude(m_outline.bounds()));
        const auto distanceRight = [&](const Aabb& box) {
            const bool isInLine = overlap(grown(box, rounding), Aabb{start, {HUGE_VAL, start.y}});
            return isInLine ? std::max(box.min.x - start.x, 0.0) : HUGE_VAL;
        };
        Cut cut{hole, 0, m_outline.edge(0).a};
        double least = std::numeric_limits<double>::max();
        m_outline.forEachEdgeWithin(distanceRight, least, [&](std::size_t index) {
            const auto [from, to] = m_outline.edge(index);
            const double fraction =
                from.y == to.y ? closestFraction({from, to}, start)
                               : std::clamp((start.y - from.y) / (to.y - from.y), 0.0, 1.0);
            const bool isTouching = within(offsetFrom({from, to}, start), rounding);
            const Vec2 foot{isTouching ? start.x : std::lerp(from.x, to.x, fraction), start.y};
            if (foot.x >= start.x && foot.x - start.x < least &&
                isFartherRight(m_ringOfEdge[index], hole)) {
                least = foot.x - start.x;
                cut = {hole, index, foot};
            }
        });
        return cut;
    }

    /// A hole must go into its ring's path before that path goes into another.
    std::vector<Vec2> joined(std::vector<Cut>& cuts) {
        const auto ringOf = [&](const Cut& cut) { return m_ringOfEdge[cut.edge]; };
        std::ranges::stable_sort(cuts, [&](const Cut& a, const Cut& b) {
            return ringOf(a) != 0 && isFartherRight(ringOf(b), ringOf(a));
        });
        for (const Cut& cut : cuts) {
            m_paths[ringOf(cut)].splice(std::next(m_edgeStarts[cut.edge]), m_paths[cut.hole]);
        }
        m_paths[0].unique();
        return {m_paths[0].begin(), m_paths[0].end()};
    }

    Outline m_outline;
    std::vector<Ring> m_rings; ///< The outer one, and then the holes.
    std::deque<Path> m_paths;  ///< By ring.
    std::vector<Path::iterator> m_edgeStarts;
    std::vector<std::size_t> m_ringOfEdge;
};

} // namespace

std::vector<Vec2> withHolesCutOpen(const PolygonView& polygon) {
    return HoleCutter(polygon).ring();
}

} // namespace colisa
