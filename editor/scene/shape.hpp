// A shape as a scene holds it: its geometry, and everything else that the file says about it.
#pragma once

#include "common/kinds.hpp"
#include "geometry/bounds.hpp"
#include "scene/raw_members.hpp"

#include <optional>
#include <string>
#include <vector>

namespace colisa {

/// An oriented box as files store it, with an angle. Its view, Obb, has a unit axis instead.
struct AngledBox {
    static constexpr std::uint32_t kind = COLISA_OBB;
    Vec2 center, half;
    double angle; ///< Degrees, anticlockwise.
    bool operator==(const AngledBox&) const = default;
};

struct Polygon {
    static constexpr std::uint32_t kind = COLISA_POLYGON;
    std::vector<Vec2> points;
    std::vector<std::vector<Vec2>> holes{}; ///< Each a ring, whose edge belongs to the polygon.
    bool operator==(const Polygon&) const = default;
};

struct Polyline {
    static constexpr std::uint32_t kind = COLISA_POLYLINE;
    std::vector<Vec2> points;
    bool operator==(const Polyline&) const = default;
};

using Geometry = std::variant<Aabb, Circle, AngledBox, Capsule, Polygon, Polyline>;
using ShapeId = std::int64_t;

struct Shape {
    ShapeId id = 0;
    Geometry geometry{};
    std::string name{};
    std::string layer{};
    bool isStatic = false;
    Vec2 velocity{}; ///< Units a second.
    double spin = 0; ///< Degrees a second.
    RawMembers properties{};
    RawMembers unknown{};
    bool exists = true;
    bool operator==(const Shape&) const = default;

    /// What an empty slot holds. No id can stand for that, since every whole number is a valid id.
    static Shape none() { return {.exists = false}; }
};

/// The view borrows a polygon's or polyline's points.
ShapeView viewOf(const Geometry& geometry);

inline Aabb boundsOf(const Geometry& geometry) {
    return bounds(viewOf(geometry));
}

/// A polygon's or polyline's points; null for other kinds. Ring 0 is the outer one, and the holes
/// follow it. Null too for a ring that it does not have.
const std::vector<Vec2>* pointsOf(const Geometry& geometry, std::size_t ring = 0);
std::vector<Vec2>* pointsOf(Geometry& geometry, std::size_t ring = 0);

inline bool hasHoles(const Geometry& geometry) {
    return pointsOf(geometry, 1) != nullptr;
}

/// One of COLISA_AABB and the rest.
std::uint32_t kindOf(const Geometry& geometry);

/// A shape of that kind, with every number zero and no points.
Geometry blankGeometry(std::uint32_t kind);
std::optional<Geometry> blankGeometry(std::string_view kind);

inline constexpr const char* holesKey = "holes";

/// Calls `visit(key, field)` for each field of a shape, in the scene file's order and by its key.
/// A field is a double, a Vec2 or a vector of Vec2. Each hole is such a vector, keyed `holesKey`.
template <class MaybeConstGeometry, class Visit>
void forEachField(MaybeConstGeometry& geometry, Visit&& visit) {
    std::visit(
        [&]<class Kind>(Kind& shape) {
            if constexpr (Kind::kind == COLISA_AABB) {
                visit("min", shape.min);
                visit("max", shape.max);
            } else if constexpr (Kind::kind == COLISA_CIRCLE) {
                visit("center", shape.center);
                visit("radius", shape.radius);
            } else if constexpr (Kind::kind == COLISA_OBB) {
                visit("center", shape.center);
                visit("half", shape.half);
                visit("angle", shape.angle);
            } else if constexpr (Kind::kind == COLISA_CAPSULE) {
                visit("a", shape.a);
                visit("b", shape.b);
                visit("radius", shape.radius);
            } else {
                visit("points", shape.points);
            }
            if constexpr (Kind::kind == COLISA_POLYGON) {
                for (auto& hole : shape.holes) {
                    visit(holesKey, hole);
                }
            }
        },
        geometry);
}

} // namespace colisa
