// Boost.Geometry's R-tree as a broad phase, bulk-loaded, which is its quickest way.
#include "geometry/bounds.hpp"

#include <colisa/plugin.hpp>

#include <boost/geometry/algorithms/disjoint.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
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
            const colisa::Aabb box = colisa::bounds(shapes[index]);
            m_entries.emplace_back(Box({box.min.x, box.min.y}, {box.max.x, box.max.y}), index);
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
        m_tree.query(bg::index::intersects(Box({box.min.x, box.min.y}, {box.max.x, box.max.y})),
                     boost::make_function_output_iterator(report));
    }

private:
    using Box = bg::model::box<bg::model::point<double, 2, bg::cs::cartesian>>;
    using Entry = std::pair<Box, std::uint32_t>;
    using Tree = bg::index::rtree<Entry, bg::index::linear<16>>;

    std::vector<Entry> m_entries;
    Tree m_tree;
};

} // namespace

COLISA_PLUGIN(colisa::detector<BoostRtree>(
    {.name = "boost-rtree",
     .summary = colisa::Drawing::tr("The bounds meet; found with Boost.Geometry's packed R-tree"),
     .exactOn = COLISA_AABB}))
