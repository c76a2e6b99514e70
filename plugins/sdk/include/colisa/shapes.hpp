// The six kinds of shape as plain structs, and a typed view of the interface's flat arrays.
#pragma once

#include <colisa/plugin.h>
#include <colisa/vec2.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>
#include <variant>
#include <vector>

namespace colisa {

struct Aabb {
    static constexpr std::uint32_t kind = COLISA_AABB;
    Vec2 min, max;
    bool operator==(const Aabb&) const = default;
};

struct Circle {
    static constexpr std::uint32_t kind = COLISA_CIRCLE;
    Vec2 center;
    double radius;
    bool operator==(const Circle&) const = default;
};

struct Obb {
    static constexpr std::uint32_t kind = COLISA_OBB;
    Vec2 center, half;
    Vec2 axis; ///< The unit vector along which the box reaches `half.x`.
};

struct Capsule {
    static constexpr std::uint32_t kind = COLISA_CAPSULE;
    Vec2 a, b;
    double radius;
    bool operator==(const Capsule&) const = default;
};

/// The rings of a polygon's holes, which it borrows from vectors or from the interface's arrays.
class PolygonHoles {
public:
    constexpr PolygonHoles() = default;
    PolygonHoles(const std::vector<std::vector<Vec2>>& rings)
        : m_rings(rings.data()), m_count(rings.size()) {}
    PolygonHoles(const Vec2* points, const std::uint32_t* starts, std::size_t count)
        : m_points(points), m_starts(starts), m_count(count) {}

    std::size_t size() const { return m_count; }
    bool empty() const { return m_count == 0; }
    std::span<const Vec2> operator[](std::size_t hole) const {
        if (m_rings) {
            return m_rings[hole];
        }
        return {m_points + m_starts[hole], m_points + m_starts[hole + 1]};
    }

private:
    const std::vector<Vec2>* m_rings = nullptr;
    const Vec2* m_points = nullptr;
    const std::uint32_t* m_starts = nullptr;
    std::size_t m_count = 0;
};

/// Filled; convex or concave, in either winding.
struct PolygonView {
    static constexpr std::uint32_t kind = COLISA_POLYGON;
    std::span<const Vec2> points; ///< The outer ring.
    PolygonHoles holes{};         ///< Empty unless the detector declares holes=true.

    /// A structured binding gives the outer ring alone, as in `auto [points] = polygon`.
    template <std::size_t Index>
    std::span<const Vec2> get() const {
        return points;
    }
};

struct PolylineView {
    static constexpr std::uint32_t kind = COLISA_POLYLINE;
    std::span<const Vec2> points;
};

/// Any shape. It borrows a polygon's or polyline's points.
using ShapeView = std::variant<Aabb, Circle, Obb, Capsule, PolygonView, PolylineView>;

/// The record of an Aabb, Circle, Obb or Capsule.
template <class Shape>
colisa_shape flatten(const Shape& shape) {
    colisa_shape flat{};
    flat.kind = Shape::kind;
    flat.axis = {1, 0};
    if constexpr (Shape::kind == COLISA_AABB) {
        flat.a = shape.min;
        flat.b = shape.max;
    } else if constexpr (Shape::kind == COLISA_OBB) {
        flat.a = shape.center;
        flat.b = shape.half;
        flat.axis = shape.axis;
    } else if constexpr (Shape::kind == COLISA_CIRCLE) {
        flat.a = flat.b = shape.center;
        flat.radius = shape.radius;
    } else {
        flat.a = shape.a;
        flat.b = shape.b;
        flat.radius = shape.radius;
    }
    return flat;
}

/// The shapes of one run, by index.
class Shapes {
public:
    explicit Shapes(const colisa_scene& scene) : m_scene(&scene) {}

    std::uint32_t size() const { return m_scene->count; }
    std::uint32_t kind(std::uint32_t index) const { return m_scene->shapes[index].kind; }
    const colisa_scene& flat() const { return *m_scene; }

    bool isStatic(std::uint32_t index) const {
        return m_scene->groups && (m_scene->groups[index] & 1U) != 0;
    }

    /// False for two static shapes, or two whose layers ignore each other.
    bool canPair(std::uint32_t a, std::uint32_t b) const {
        return colisa_can_pair(m_scene, a, b) != 0;
    }

    /// Calls `visitor` with the shape as the struct of its kind.
    template <class Visitor>
    auto visit(std::uint32_t index, Visitor&& visitor) const {
        const colisa_shape& shape = m_scene->shapes[index];
        switch (shape.kind) {
        case COLISA_AABB:
            return visitor(Aabb{shape.min, shape.max});
        case COLISA_CIRCLE:
            return visitor(Circle{shape.center, shape.radius});
        case COLISA_OBB:
            return visitor(Obb{shape.center, shape.half, shape.axis});
        case COLISA_CAPSULE:
            return visitor(Capsule{shape.a, shape.b, shape.radius});
        case COLISA_POLYGON:
            return visitor(PolygonView{points(index), holes(index)});
        default:
            return visitor(PolylineView{points(index)});
        }
    }

    ShapeView operator[](std::uint32_t index) const {
        return visit(index, [](const auto& shape) { return ShapeView(shape); });
    }

    /// For a polygon or a polyline only.
    std::span<const Vec2> points(std::uint32_t index) const {
        const std::uint32_t* start = m_scene->point_starts + m_scene->shapes[index].outline;
        return {m_scene->points + start[0], m_scene->points + start[1]};
    }

    /// For a polygon only.
    PolygonHoles holes(std::uint32_t index) const {
        if (m_scene->size <= offsetof(colisa_scene, hole_starts) || !m_scene->hole_starts) {
            return {};
        }
        const std::uint32_t* ring = m_scene->hole_starts + m_scene->shapes[index].outline;
        return {m_scene->points, m_scene->point_starts + ring[0], ring[1] - ring[0]};
    }

private:
    const colisa_scene* m_scene;
};

} // namespace colisa

template <>
struct std::tuple_size<colisa::PolygonView> : std::integral_constant<std::size_t, 1> {};
template <>
struct std::tuple_element<0, colisa::PolygonView> {
    using type = std::span<const colisa::Vec2>;
};
