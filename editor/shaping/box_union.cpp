// Boost.Polygon works in whole numbers. Such a union only compares coordinates, so each is given to
// it as its rank among the others.
#include "shaping/box_union.hpp"

#include "shaping/edge_linking.hpp"

#include <boost/polygon/polygon.hpp>

#include <unordered_map>

namespace colisa {
namespace {

namespace bp = boost::polygon;

class Ranks {
public:
    Ranks(std::span<const Aabb> boxes, double Vec2::*axis) {
        for (const Aabb& box : boxes) {
            m_ranks.try_emplace(box.min.*axis);
            m_ranks.try_emplace(box.max.*axis);
        }
        for (const auto& entry : m_ranks) {
            m_values.push_back(entry.first);
        }
        std::ranges::sort(m_values);
        for (int rank = 0; rank < std::ssize(m_values); ++rank) {
            m_ranks[valueOf(rank)] = rank;
        }
    }

    int rankOf(double value) const { return m_ranks.at(value); }
    double valueOf(int rank) const { return m_values[static_cast<std::size_t>(rank)]; }

private:
    std::unordered_map<double, int> m_ranks;
    std::vector<double> m_values;
};

} // namespace

std::vector<Polygon> unionOfBoxes(std::span<const Aabb> boxes) {
    const Ranks xs(boxes, &Vec2::x);
    const Ranks ys(boxes, &Vec2::y);
    bp::polygon_90_set_data<int> set;
    for (const Aabb& box : boxes) {
        set.insert(bp::rectangle_data<int>(xs.rankOf(box.min.x), ys.rankOf(box.min.y),
                                           xs.rankOf(box.max.x), ys.rankOf(box.max.y)));
    }
    std::vector<bp::polygon_90_with_holes_data<int>> parts;
    set.get(parts);

    // Boost gives a hole that touches another ring at a corner as a detour in that ring.
    const auto addLoops = [&](const auto& ranked, std::vector<Ring>& loops) {
        Ring ring;
        for (const auto& corner : ranked) {
            ring.push_back({xs.valueOf(corner.x()), ys.valueOf(corner.y())});
        }
        addLoopsOf(ring, loops);
    };
    std::vector<Polygon> polygons;
    for (const auto& part : parts) {
        std::vector<Ring> rings;
        addLoops(part, rings);
        std::iter_swap(rings.begin(), std::ranges::max_element(rings, {}, [](const Ring& ring) {
                           return std::abs(signedAreaOf(ring));
                       }));
        std::for_each(part.begin_holes(), part.end_holes(),
                      [&](const auto& hole) { addLoops(hole, rings); });
        Ring outer = std::move(rings.front());
        rings.erase(rings.begin());
        polygons.push_back({std::move(outer), std::move(rings)});
    }
    return polygons;
}

} // namespace colisa
