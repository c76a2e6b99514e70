#pragma once

#include "geometry/bounds_tree.hpp"
#include "geometry/overlap_basic.hpp"
#include "geometry/ring.hpp"

#include <optional>
#include <vector>

namespace colisa {

/// Cores with more edges than this are worth an index.
inline constexpr std::size_t longOutline = 32;

/// A vertex and its two neighbours. At the end of a polyline, the missing one is the vertex itself.
struct Corner {
    Vec2 before, at, after;
};

/// Any shape as a *core* (a point, a polyline, or a filled ring with any holes) and a radius around
/// it: a circle is a point with a radius, and a box is a ring with none. It borrows a polygon's or
/// polyline's points.
///
/// A long core's index of edges, and any core's hull, are built when they are first needed and then
/// kept. So keep the outline of a long shape, as OutlineCache does, and use it on one thread.
class Outline {
public:
    explicit Outline(const ShapeView& shape);

    /// The core's points, without those of any holes.
    std::span<const Vec2> points() const {
        return m_borrowed.empty() ? std::span(m_own.data(), m_ownCount) : m_borrowed;
    }
    bool filled() const { return m_filled; }
    double radius() const { return m_radius; }

    /// A lone point has one edge, of no length. The edges of holes come last.
    std::size_t edgeCount() const { return outerEdgeCount() + m_holeEdges.size(); }

    Segment edge(std::size_t index) const {
        const auto all = points();
        if (index >= all.size()) {
            return m_holeEdges[index - all.size()].segment;
        }
        return {all[index], all[index + 1 == all.size() ? 0 : index + 1]};
    }

    /// The edge that ends where that one starts. For a filled core only.
    std::size_t edgeBefore(std::size_t index) const {
        if (index >= points().size()) {
            return m_holeEdges[index - points().size()].before;
        }
        return (index == 0 ? points().size() : index) - 1;
    }

    /// The corner at which that edge starts. A polyline has one more corner than it has edges.
    Corner corner(std::size_t index) const;

    /// 1 if the inside is on the left of every edge, and -1 if it is on the right: holes are turned
    /// round to make it so. 0 if there is no inside.
    int sense() const;

    /// The bounds of the whole shape, which include its radius.
    const Aabb& bounds() const;

    /// The core's convex hull if the core is convex, and otherwise null.
    const std::vector<Vec2>* convexCore() const;

    /// Calls `test` with the index of each edge whose bounds meet `region`, until it returns true.
    template <class Test>
    bool anyEdge(const Aabb& region, const Test& test) const {
        const auto isFound = [&](std::size_t index) {
            return overlap(boundsOfEdge(index), region) && test(index);
        };
        if (edgeCount() > longOutline) {
            return tree().any(region, isFound);
        }
        for (std::size_t index = 0; index < edgeCount(); ++index) {
            if (isFound(index)) {
                return true;
            }
        }
        return false;
    }

    /// Visits each edge whose bounds have a `measure` of no more than `limit`, roughly in that
    /// order. `visit` may lower the limit as it goes.
    template <class Measure, class Visit>
    void forEachEdgeWithin(const Measure& measure, const double& limit, const Visit& visit) const {
        const auto visitIfWithin = [&](std::size_t index) {
            if (measure(boundsOfEdge(index)) <= limit) {
                visit(index);
            }
        };
        if (edgeCount() > longOutline) {
            tree().nearestFirst(measure, limit, visitIfWithin);
            return;
        }
        for (std::size_t index = 0; index < edgeCount(); ++index) {
            visitIfWithin(index);
        }
    }

    /// The winding number: how many times the rings go anticlockwise round a point not on them.
    int winding(Vec2 point) const;
    bool encloses(Vec2 point) const { return m_filled && winding(point) != 0; }

private:
    struct HoleEdge {
        Segment segment;
        std::size_t before;
    };

    std::size_t outerEdgeCount() const {
        return m_filled || points().size() == 1 ? points().size() : points().size() - 1;
    }
    Aabb boundsOfEdge(std::size_t index) const {
        const Segment segment = edge(index);
        return spanning(segment.a, segment.b);
    }
    const BoundsTree& tree() const;
    void addHole(std::span<const Vec2> ring);

    std::span<const Vec2> m_borrowed;
    std::array<Vec2, 4> m_own{};
    std::size_t m_ownCount = 0;
    double m_radius = 0;
    bool m_filled = false;
    std::vector<HoleEdge> m_holeEdges;

    mutable BoundsTree m_tree;
    mutable std::optional<Aabb> m_bounds;
    mutable std::optional<int> m_sense;
    mutable std::optional<std::vector<Vec2>> m_convexCore; ///< Empty if the core is concave.
};

} // namespace colisa
