#include "reference/core.hpp"

#include <colisa/shapes.hpp>

#include <boost/container/flat_map.hpp>
#include <boost/geometry/algorithms/expand.hpp>
#include <boost/geometry/strategies/cartesian/point_in_poly_winding.hpp>

#include <cmath>
#include <numbers>

namespace colisa::reference {
namespace {

constexpr std::uint32_t mostEdgesUnindexed = 32;

/// Works out the corners from the angle, in extended precision. Detectors use the rounded axis.
std::array<Point, 4> obbCorners(const colisa_shape& shape, double degrees) {
    const long double radians = std::fmod(degrees, 360.0) * std::numbers::pi_v<long double> / 180;
    const long double cosine = std::cos(radians);
    const long double sine = std::sin(radians);
    const auto corner = [&](double x, double y) {
        return Point(static_cast<double>(shape.center.x + (x * cosine - y * sine)),
                     static_cast<double>(shape.center.y + (x * sine + y * cosine)));
    };
    const auto [x, y] = shape.half;
    return {corner(-x, -y), corner(x, -y), corner(x, y), corner(-x, y)};
}

bool same(const Point& a, const Point& b) {
    return a.x() == b.x() && a.y() == b.y();
}

Box moved(const Box& box, Vec2 by) {
    return {pointOf(vectorOf(box.min_corner()) + by), pointOf(vectorOf(box.max_corner()) + by)};
}

/// The box round a long, slanted move is mostly empty. So if it meets many entries, each half of
/// the move is searched separately.
void addEntriesAlong(const BoxTree& tree, const Box& box, Vec2 move, int halvingsLeft,
                     Indices& found) {
    constexpr std::size_t few = 24;
    Box swept = moved(box, move);
    bg::expand(swept, box);
    const double side = box.max_corner().x() - box.min_corner().x();
    const bool mayHalve = halvingsLeft > 0 && std::min(std::abs(move.x), std::abs(move.y)) > side;
    const std::size_t before = found.size();
    for (auto entry = tree.qbegin(bg::index::intersects(swept)); entry != tree.qend(); ++entry) {
        found.push_back(entry->second);
        if (mayHalve && found.size() > before + few) {
            found.resize(before);
            addEntriesAlong(tree, box, move / 2, halvingsLeft - 1, found);
            addEntriesAlong(tree, moved(box, move / 2), move / 2, halvingsLeft - 1, found);
            return;
        }
    }
}

} // namespace

Indices entriesAlong(const BoxTree& tree, const Box& box, Vec2 move) {
    Indices found;
    addEntriesAlong(tree, box, move, 10, found);
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

Box widened(const Box& box, double by) {
    return {{box.min_corner().x() - by, box.min_corner().y() - by},
            {box.max_corner().x() + by, box.max_corner().y() + by}};
}

Box boxOf(const Edge& edge) {
    Box box(edge.first, edge.first);
    bg::expand(box, edge.second);
    return box;
}

double distance(const Point& point, const Edge& edge) {
    return bg::distance(point, edge);
}

Core::Core(const colisa_scene& scene, std::uint32_t index, double margin)
    : radius(scene.shapes[index].radius + margin) {
    const colisa_shape& shape = scene.shapes[index];
    switch (shape.kind) {
    case COLISA_AABB:
        addPoint(shape.min);
        addPoint({shape.max.x, shape.min.y});
        addPoint(shape.max);
        addPoint({shape.min.x, shape.max.y});
        break;
    case COLISA_OBB:
        for (const Point& corner : obbCorners(shape, scene.angles[index])) {
            addPoint(vectorOf(corner));
        }
        break;
    case COLISA_CIRCLE:
    case COLISA_CAPSULE:
        addPoint(shape.a);
        addPoint(shape.b);
        break;
    default:
        for (const colisa_vec2 point : Shapes(scene).points(index)) {
            addPoint(point);
        }
    }
    if ((shape.kind & (COLISA_AABB | COLISA_OBB | COLISA_POLYGON)) != 0) {
        closeRing();
        ring = points.size() > 2;
    }
    const PolygonHoles holes =
        ring && shape.kind == COLISA_POLYGON ? Shapes(scene).holes(index) : PolygonHoles();
    for (std::size_t hole = 0; hole < holes.size(); ++hole) {
        holeStarts.push_back(static_cast<std::uint32_t>(points.size()));
        for (const colisa_vec2 point : holes[hole]) {
            addPoint(point);
        }
        closeRing();
    }
    measure();
    if (edgeCount() > mostEdgesUnindexed) {
        std::vector<BoxTree::value_type> boxes;
        boxes.reserve(edgeCount());
        for (std::uint32_t i = 0; i < edgeCount(); ++i) {
            boxes.emplace_back(boxOf(edge(i)), i);
        }
        edgeTree = std::make_unique<BoxTree>(boxes);
    }
}

Core::Core(std::initializer_list<Vec2> corners, double ownRadius) : radius(ownRadius) {
    for (const Vec2 corner : corners) {
        addPoint(corner);
    }
    closeRing();
    ring = points.size() > 2;
    measure();
}

Core::Core(const Core& other, Vec2 shift)
    : points(other.points), holeStarts(other.holeStarts), radius(other.radius), ring(other.ring) {
    for (Point& point : points) {
        point = pointOf(vectorOf(point) + shift);
    }
    measure();
}

double Core::size() const {
    const Vec2 sides = vectorOf(box.max_corner()) - vectorOf(box.min_corner());
    return std::max(sides.x, sides.y) + 2 * radius;
}

void Core::addPoint(colisa_vec2 point) {
    const std::size_t first = holeStarts.empty() ? 0 : holeStarts.back();
    if (points.size() == first || !same(points.back(), {point.x, point.y})) {
        points.emplace_back(point.x, point.y);
    }
}

void Core::closeRing() {
    const std::size_t first = holeStarts.empty() ? 0 : holeStarts.back();
    if (points.size() > first + 1 && same(points[first], points.back())) {
        points.pop_back();
    }
}

void Core::measure() {
    box = {points.front(), points.front()};
    for (const Point& point : points) {
        bg::expand(box, point);
        magnitude =
            std::max({magnitude, std::abs(point.x()) + radius, std::abs(point.y()) + radius});
    }
}

std::uint32_t Core::edgeCount() const {
    const auto count = static_cast<std::uint32_t>(points.size());
    return ring || count == 1 ? count : count - 1;
}

Edge Core::edge(std::uint32_t index) const {
    return {points[index], points[next(index)]};
}

std::pair<std::uint32_t, std::uint32_t> Core::ringOf(std::uint32_t point) const {
    const auto after = std::ranges::upper_bound(holeStarts, point);
    return {after == holeStarts.begin() ? 0 : after[-1],
            after == holeStarts.end() ? static_cast<std::uint32_t>(points.size()) : *after};
}

std::uint32_t Core::next(std::uint32_t point) const {
    const auto [first, end] = ringOf(point);
    if (point + 1 < end) {
        return point + 1;
    }
    return ring ? first : point;
}

std::uint32_t Core::previous(std::uint32_t point) const {
    const auto [first, end] = ringOf(point);
    if (point > first) {
        return point - 1;
    }
    return ring ? end - 1 : point;
}

Indices Core::edgesNear(const Box& region) const {
    Indices found;
    if (edgeTree) {
        std::vector<BoxTree::value_type> hits;
        edgeTree->query(bg::index::intersects(region), std::back_inserter(hits));
        for (const auto& hit : hits) {
            found.push_back(hit.second);
        }
        return found;
    }
    for (std::uint32_t i = 0; i < edgeCount(); ++i) {
        if (bg::intersects(boxOf(edge(i)), region)) {
            found.push_back(i);
        }
    }
    return found;
}

ScaledCore::ScaledCore(const Core& core, int exponent)
    : m_core(&core), m_half(std::ldexp(1.0, exponent / 2)),
      m_otherHalf(std::ldexp(1.0, exponent - exponent / 2)) {}

Edge ScaledCore::edge(std::uint32_t index) const {
    const Edge plain = m_core->edge(index);
    return {up(plain.first), up(plain.second)};
}

Indices ScaledCore::edgesNear(const Box& region, double reach) const {
    const Box wide = widened(region, reach);
    return m_core->edgesNear({down(wide.min_corner()), down(wide.max_corner())});
}

Indices ScaledCore::edgesNear(const Edge& other, double reach) const {
    const Vec2 move = vectorOf(down(other.second)) - vectorOf(down(other.first));
    const double side = std::min(std::abs(move.x), std::abs(move.y));
    if (!m_core->edgeTree || side * m_core->edgeCount() < 64 * m_core->size()) {
        return edgesNear(boxOf(other), reach);
    }
    return entriesAlong(*m_core->edgeTree,
                        widened({down(other.first), down(other.first)}, down(reach)), move);
}

bool ScaledCore::encloses(const Point& point) const {
    if (!isRing() || !bg::intersects(point, box())) {
        return false;
    }
    // This is what bg::covered_by runs, fed only the edges that can count: those above and below
    // the point. It needs no particular winding. Boost takes coordinates within an ulp or so for
    // equal, so the strip has some width.
    using Winding = bg::strategy::within::cartesian_winding<Point>;
    const Box strip({point.x(), box().min_corner().y()}, {point.x(), box().max_corner().y()});
    boost::container::flat_map<std::uint32_t, Winding::state_type> byRing;
    for (const std::uint32_t index : edgesNear(strip, scaledSlack)) {
        const Edge side = edge(index);
        if (!Winding::apply(point, side.first, side.second, byRing[m_core->ringOf(index).first])) {
            return true; // on an edge
        }
    }
    return byRing.contains(0) && std::ranges::all_of(byRing, [](const auto& entry) {
               const bool isOuterRing = entry.first == 0;
               return (Winding::result(entry.second) > 0) == isOuterRing;
           });
}

} // namespace colisa::reference
