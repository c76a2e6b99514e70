// The referee's own picture of a shape.
#pragma once

#include <colisa/vec2.hpp>

#include <boost/container/small_vector.hpp>
#include <boost/geometry/algorithms/distance.hpp>
#include <boost/geometry/algorithms/intersects.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point_xy.hpp>
#include <boost/geometry/geometries/segment.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>

#include <memory>

namespace colisa::reference {

namespace bg = boost::geometry;

using Point = bg::model::d2::point_xy<double>;
using Edge = bg::model::segment<Point>;
using Box = bg::model::box<Point>;
using BoxTree = bg::index::rtree<std::pair<Box, std::uint32_t>, bg::index::quadratic<16>>;
using Indices = boost::container::small_vector<std::uint32_t, 16>;

inline Vec2 vectorOf(const Point& point) {
    return {point.x(), point.y()};
}
inline Point pointOf(Vec2 vector) {
    return {vector.x, vector.y};
}

Box widened(const Box& box, double by);

/// The entries whose boxes `box` may meet as it travels by `move`, in order.
Indices entriesAlong(const BoxTree& tree, const Box& box, Vec2 move);

/// A shape as a point, a chain of points or a ring of them with any holes, and a radius around
/// that. No two neighbouring points are equal. Edge n starts at point n.
struct Core { // NOLINT(bugprone-exception-escape): moving a small_vector never allocates
    /// Shape `index` of the scene, made thicker all round by `margin`.
    Core(const colisa_scene& scene, std::uint32_t index, double margin = 0);

    /// A point, a segment, or the ring through more points than that.
    Core(std::initializer_list<Vec2> corners, double ownRadius);

    /// A copy that has been moved. It has no index, so move the shorter of two.
    Core(const Core& other, Vec2 shift);

    std::uint32_t edgeCount() const;
    Edge edge(std::uint32_t index) const;

    /// A point's neighbours in its own ring. Past the end of a chain, each is the point itself.
    std::uint32_t next(std::uint32_t point) const;
    std::uint32_t previous(std::uint32_t point) const;

    /// The first point of the ring that a point is in, and the one past its last.
    std::pair<std::uint32_t, std::uint32_t> ringOf(std::uint32_t point) const;

    /// The edges whose boxes meet `region`.
    Indices edgesNear(const Box& region) const;

    /// The largest side of its box, with the radius.
    double size() const;

    boost::container::small_vector<Point, 4> points;
    std::vector<std::uint32_t> holeStarts; ///< Their points follow those of the outer ring.
    double radius = 0;
    bool ring = false;
    Box box;                           ///< Of the points, without the radius.
    double magnitude = 0;              ///< The largest coordinate that the shape reaches.
    std::unique_ptr<BoxTree> edgeTree; ///< For long cores only.

private:
    void addPoint(colisa_vec2 point);
    void closeRing();
    void measure();
};

/// A core seen at 2^exponent times its size. Boost's comparisons have an absolute epsilon below 1,
/// so a pair is judged with its largest coordinate near 2^60. Scaling by a power of two is exact.
class ScaledCore {
public:
    ScaledCore(const Core& core, int exponent);

    bool isRing() const { return m_core->ring; }
    double radius() const { return up(m_core->radius); }
    Box box() const { return {up(m_core->box.min_corner()), up(m_core->box.max_corner())}; }
    std::uint32_t pointCount() const { return static_cast<std::uint32_t>(m_core->points.size()); }
    Point point(std::uint32_t index) const { return up(m_core->points[index]); }
    std::uint32_t next(std::uint32_t point) const { return m_core->next(point); }
    std::uint32_t previous(std::uint32_t point) const { return m_core->previous(point); }
    std::uint32_t edgeCount() const { return m_core->edgeCount(); }
    Edge edge(std::uint32_t index) const;

    /// Returns the edges that come within `reach` of `region`, and perhaps some others.
    Indices edgesNear(const Box& region, double reach) const;

    /// The same for the edges near an edge of another core. A long, slanted edge is near far fewer
    /// than its box is.
    Indices edgesNear(const Edge& other, double reach) const;

    /// Whether `point` is in its ring and in no hole. Safe only for a point that is clear of the
    /// edges.
    bool encloses(const Point& point) const;

    // The factor is applied in two halves, since for tiny shapes the whole is beyond a double.
    double up(double value) const { return value * m_half * m_otherHalf; }
    double down(double value) const { return value / m_half / m_otherHalf; }
    Point up(const Point& point) const { return {up(point.x()), up(point.y())}; }
    Point down(const Point& point) const { return {down(point.x()), down(point.y())}; }

private:
    const Core* m_core;
    double m_half;
    double m_otherHalf;
};

/// A distance between scaled cores that is safely more than rounding: 16 units in the last place of
/// a coordinate near 2^60.
inline constexpr double scaledSlack = 0x1p12;

/// The exponent for a ScaledCore that brings `magnitude` near 2^60.
inline int exponentFor(double magnitude) {
    return 60 - std::ilogb(std::max(magnitude, std::numeric_limits<double>::denorm_min()));
}

Box boxOf(const Edge& edge);
double distance(const Point& point, const Edge& edge);

} // namespace colisa::reference
