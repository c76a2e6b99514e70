#include "world/shape_store.hpp"

#include "geometry/bounds.hpp"
#include "geometry/rotation.hpp"
#include "geometry/self_crossing.hpp"
#include "tuned/tree.hpp"

#include <numeric>

namespace colisa::world {
namespace {

void requireSoundPolygon(const Vec2* points, std::span<const std::uint32_t> ringSizes) {
    std::vector<std::uint32_t> ends(ringSizes.size());
    std::partial_sum(ringSizes.begin(), ringSizes.end(), ends.begin());
    for (std::size_t ring = 0; ring < ends.size(); ++ring) {
        require(!findSelfCrossing({points + ends[ring] - ringSizes[ring], ringSizes[ring]}),
                COLISA_BAD_POLYGON);
    }
    const PolygonView polygon{{points, ringSizes[0]}, {points, ends.data(), ends.size() - 1}};
    require(polygon.holes.empty() || !findStrayHole(polygon), COLISA_BAD_POLYGON);
}

} // namespace

/// colisa_scene reads the end of an outline's holes from the next outline's entry. So each outline
/// is followed by its holes, and then by an empty ring whose entry holds that end.
std::uint32_t ShapeStore::Rings::append(const Vec2* addedPoints, const Vec2* placedPoints,
                                        std::span<const std::uint32_t> ringSizes) {
    const auto outline = static_cast<std::uint32_t>(holeStarts.size());
    const std::uint32_t start = pointStarts.back();
    for (const std::uint32_t size : ringSizes) {
        pointStarts.push_back(pointStarts.back() + size);
    }
    pointStarts.push_back(pointStarts.back());
    holeStarts.push_back(outline + 1);
    holeStarts.resize(pointStarts.size() - 1,
                      outline + static_cast<std::uint32_t>(ringSizes.size()));
    added.insert(added.end(), addedPoints, addedPoints + (pointStarts.back() - start));
    placed.insert(placed.end(), placedPoints, placedPoints + (pointStarts.back() - start));
    return outline;
}

void ShapeStore::requireRoom(colisa_filter filter) const {
    requireLayer(filter.layer);
    require(filter.flags <= COLISA_STATIC, COLISA_BAD_FILTER);
    require(m_shapes.size() - m_unused.size() < tuned::mostShapes / 2, COLISA_TOO_MANY);
}

std::uint32_t ShapeStore::insert(const colisa_shape& shape, colisa_filter filter) {
    if (m_unused.empty()) {
        m_unused.push_back(static_cast<std::uint32_t>(m_shapes.size()));
        m_shapes.emplace_back();
        m_originals.emplace_back();
        m_groups.emplace_back();
    }
    const std::uint32_t number = m_unused.back();
    m_unused.pop_back();
    m_shapes[number] = shape;
    m_originals[number] = {shape.a, shape.b};
    m_groups[number] = 2 * (filter.layer + 1) + filter.flags;
    return number;
}

std::uint32_t ShapeStore::add(const colisa_shape& shape, colisa_filter filter) {
    requireBox(shape.kind == COLISA_AABB ? Aabb{shape.min, shape.max} : Aabb{shape.a, shape.a});
    requirePoint(shape.b);
    requireNumber(shape.radius);
    require(shape.radius >= 0, COLISA_BAD_SIZE);
    requireRoom(filter);
    return insert(shape, filter);
}

std::uint32_t ShapeStore::add(std::uint32_t kind, const Vec2* points,
                              std::span<const std::uint32_t> ringSizes, colisa_filter filter) {
    require(!ringSizes.empty() && std::ranges::count(ringSizes, 0U) == 0, COLISA_BAD_SIZE);
    require(points != nullptr, COLISA_NULL_POINTER);
    const std::uint64_t count =
        std::accumulate(ringSizes.begin(), ringSizes.end(), std::uint64_t{0});
    require(m_rings.added.size() + count < tuned::mostShapes, COLISA_TOO_MANY);
    std::for_each(points, points + count, requirePoint);
    requireRoom(filter);
    if (kind == COLISA_POLYGON) {
        requireSoundPolygon(points, ringSizes);
    }
    colisa_shape shape = flatten(Circle{points[0], 0});
    shape.kind = kind;
    m_hasRelocated = m_hasRelocated || m_rings.placed.size() + count > m_rings.placed.capacity();
    shape.outline = m_rings.append(points, points, ringSizes);
    m_hasHoles = m_hasHoles || ringSizes.size() > 1;
    return insert(shape, filter);
}

void ShapeStore::move(std::uint32_t shape, Vec2 position, double degrees) {
    requireShape(shape);
    requirePoint(position);
    requireNumber(degrees);
    const Vec2 axis = degrees == 0 ? Vec2{1, 0} : unitAxis(degrees);
    const auto placed = [&](Vec2 point) { return position + rotated(point, axis); };
    const auto [a, b] = m_originals[shape];
    colisa_shape& flat = m_shapes[shape];
    if ((flat.kind & (COLISA_AABB | COLISA_OBB)) != 0) {
        flat = axis == Vec2{1, 0} ? flatten(Aabb{a + position, b + position})
                                  : flatten(Obb{placed(centerOf({a, b})), (b - a) * 0.5, axis});
        return;
    }
    flat.a = placed(a);
    flat.b = placed(b);
    if (flat.kind >= COLISA_POLYGON) {
        for (auto [point, end] = m_rings.pointsOf(flat.outline); point < end; ++point) {
            m_rings.placed[point] = placed(m_rings.added[point]);
        }
    }
}

void ShapeStore::remove(std::uint32_t shape) {
    requireShape(shape);
    m_unused.push_back(shape);
    if (std::exchange(m_shapes[shape].kind, 0) >= COLISA_POLYGON) {
        const auto [first, end] = m_rings.pointsOf(m_shapes[shape].outline);
        m_unusedPoints += end - first;
    }
    // By now, enough has been removed to pay for a pass over every shape and point.
    if (2 * m_unusedPoints > m_rings.added.size() + m_shapes.size()) {
        dropUnusedPoints();
    }
}

void ShapeStore::dropUnusedPoints() {
    const Rings old = std::exchange(m_rings, {});
    std::vector<std::uint32_t> ringSizes;
    for (colisa_shape& shape : m_shapes) {
        if (shape.kind < COLISA_POLYGON) {
            continue;
        }
        ringSizes.clear();
        for (std::uint32_t ring = shape.outline; ring < old.holeStarts[shape.outline + 1]; ++ring) {
            ringSizes.push_back(old.pointStarts[ring + 1] - old.pointStarts[ring]);
        }
        const std::uint32_t first = old.pointStarts[shape.outline];
        shape.outline = m_rings.append(&old.added[first], &old.placed[first], ringSizes);
    }
    m_unusedPoints = 0;
    m_hasRelocated = true;
}

bool ShapeStore::setIgnoring(std::uint32_t layer, std::uint32_t other, bool ignores) {
    requireLayer(layer);
    requireLayer(other);
    const std::size_t before = m_ignored.size();
    const std::uint64_t a = layer + 1;
    const std::uint64_t b = other + 1;
    for (const std::uint64_t key : {a << 32U | b, b << 32U | a}) {
        const auto found = std::ranges::equal_range(m_ignored, key);
        if (!ignores) {
            m_ignored.erase(found.begin(), found.end());
        } else if (found.empty()) {
            m_ignored.insert(found.begin(), key);
        }
    }
    return m_ignored.size() != before;
}

bool ShapeStore::isIgnoredBy(std::uint32_t layer, std::uint32_t shape) const {
    return layer != COLISA_NO_LAYER && !m_ignored.empty() &&
           std::ranges::binary_search(m_ignored,
                                      std::uint64_t{layer + 1} << 32U | m_groups[shape] / 2);
}

colisa_scene ShapeStore::view() const {
    colisa_scene scene{};
    scene.size = sizeof scene;
    scene.count = static_cast<std::uint32_t>(m_shapes.size());
    scene.shapes = m_shapes.data();
    scene.points = m_rings.placed.data();
    scene.point_starts = m_rings.pointStarts.data();
    scene.groups = m_groups.data();
    scene.ignored = m_ignored.data();
    scene.ignored_count = m_ignored.size();
    scene.hole_starts = m_hasHoles ? m_rings.holeStarts.data() : nullptr;
    return scene;
}

} // namespace colisa::world
