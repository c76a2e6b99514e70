// Boost.Geometry's R-tree as a broad phase, bulk-loaded, which is its quickest way. The plugin
// offers its distances too.
#include "boost_distance.hpp"

#include <colisa/questions.hpp>

#include <boost/geometry/algorithms/disjoint.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/geometries/segment.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include <vector>

namespace {

namespace bg = boost::geometry;

class BoostRtree {
public:
    void prepare(const colisa::Shapes& shapes) {
        m_entries.clear();
        for (std::uint32_t index = 0; index < shapes.size(); ++index) {
            m_entries.emplace_back(inBoost(colisa::bounds(shapes[index])), index);
        }
        m_tree = Tree(m_entries);
    }

    void find(const colisa::Shapes& /*shapes*/, colisa::PairSink& sink) const {
        // In the tree's own order, each query finds most of what it needs in the cache.
        for (const Entry& entry : m_tree) {
            const auto report = [&](const Entry& other) {
                sink.addIf(entry.second < other.second, entry.second, other.second);
            };
            m_tree.query(bg::index::intersects(entry.first),
                         boost::make_function_output_iterator(report));
        }
    }

    void query(const colisa::Shapes& /*shapes*/, const colisa::Aabb& box,
               const colisa::ShapeSink& add) const {
        const auto report = [&](const Entry& entry) { add(entry.second); };
        m_tree.query(bg::index::intersects(inBoost(box)),
                     boost::make_function_output_iterator(report));
    }

    /// The tree finds the boxes on a segment in no order, and cannot stop at the nearest hit.
    void walk(const colisa::Shapes& /*shapes*/, const colisa::Ray& ray, colisa::Walk& walk) const {
        visitAllOn(bg::model::segment<Point>({ray.start.x, ray.start.y}, {ray.end.x, ray.end.y}),
                   walk);
    }

    void walk(const colisa::Shapes& shapes, const colisa::Cast& cast, colisa::Walk& walk) const {
        const colisa::MovingBox path(shapes, cast);
        visitAllOn(inBoost(colisa::merged(path.at(0), path.at(1))), walk);
    }

private:
    template <class Geometry>
    void visitAllOn(const Geometry& geometry, colisa::Walk& walk) const {
        const auto visit = [&](const Entry& entry) { walk.visit(entry.second); };
        m_tree.query(bg::index::intersects(geometry), boost::make_function_output_iterator(visit));
    }

    using Point = bg::model::point<double, 2, bg::cs::cartesian>;
    using Box = bg::model::box<Point>;
    using Entry = std::pair<Box, std::uint32_t>;
    using Tree = bg::index::rtree<Entry, bg::index::linear<16>>;

    static Box inBoost(const colisa::Aabb& box) {
        return {{box.min.x, box.min.y}, {box.max.x, box.max.y}};
    }

    std::vector<Entry> m_entries;
    Tree m_tree;
};

} // namespace

COLISA_PLUGIN(
    colisa::detector<BoostRtree>({.name = "boost-rtree",
                                  .summary = colisa::Drawing::tr(
                                      "The bounds meet; found with Boost.Geometry's packed R-tree"),
                                  .exactOn = COLISA_AABB}),
    colisa::detector<colisa::BoostDistance>(
        {.name = "boost-distance",
         .summary = colisa::Drawing::tr("Distances, by Boost.Geometry's call for them"),
         .conventions = "holes=true"}))
