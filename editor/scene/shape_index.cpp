#include "scene/shape_index.hpp"

#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/algorithms/disjoint.hpp>
#include <boost/geometry/algorithms/equals.hpp>
#include <boost/geometry/geometries/register/box.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

BOOST_GEOMETRY_REGISTER_POINT_2D(colisa_vec2, double, boost::geometry::cs::cartesian, x, y)
BOOST_GEOMETRY_REGISTER_BOX(colisa::Aabb, colisa_vec2, min, max)

namespace colisa {

namespace bgi = boost::geometry::index;

struct ShapeIndex::Tree : bgi::rtree<Entry, bgi::quadratic<16>> {
    using rtree::rtree;
};

ShapeIndex::ShapeIndex(const Scene& scene) {
    std::vector<Entry> entries;
    entries.reserve(scene.size());
    scene.forEach([&](Slot slot, const Shape& shape) {
        entries.emplace_back(boundsOf(shape.geometry), slot);
    });
    m_tree = std::make_unique<Tree>(entries);
}

ShapeIndex::ShapeIndex(const std::vector<Entry>& entries)
    : m_tree(std::make_unique<Tree>(entries)) {}

ShapeIndex::~ShapeIndex() = default;
ShapeIndex::ShapeIndex(ShapeIndex&& other) noexcept = default;
ShapeIndex& ShapeIndex::operator=(ShapeIndex&& other) noexcept = default;

void ShapeIndex::insert(Slot slot, const Aabb& bounds) {
    m_tree->insert({bounds, slot});
}

void ShapeIndex::remove(Slot slot, const Aabb& bounds) {
    m_tree->remove({bounds, slot});
}

Aabb ShapeIndex::bounds() const {
    if (m_tree->empty()) {
        return noBounds;
    }
    const auto box = m_tree->bounds();
    return {{box.min_corner().get<0>(), box.min_corner().get<1>()},
            {box.max_corner().get<0>(), box.max_corner().get<1>()}};
}

std::vector<Slot> ShapeIndex::slotsIn(const Aabb& region) const {
    std::vector<Slot> found;
    m_tree->query(bgi::intersects(region),
                  boost::make_function_output_iterator(
                      [&](const Entry& entry) { found.push_back(entry.second); }));
    return found;
}

void ShapeIndex::forEachBatch(const Aabb& region,
                              const std::function<void(std::span<const Entry>)>& visit) const {
    std::array<Entry, 128> batch{};
    std::size_t filled = 0;
    m_tree->query(bgi::intersects(region),
                  boost::make_function_output_iterator([&](const Entry& entry) {
                      batch[filled++] = entry;
                      if (filled == batch.size()) {
                          visit(batch);
                          filled = 0;
                      }
                  }));
    visit(std::span(batch).first(filled));
}

bool ShapeIndex::any(const Aabb& region, const std::function<bool(Slot)>& test) const {
    return std::any_of(m_tree->qbegin(bgi::intersects(region)), m_tree->qend(),
                       [&](const Entry& entry) { return test(entry.second); });
}

} // namespace colisa
