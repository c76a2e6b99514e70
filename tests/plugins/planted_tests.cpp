// Pair tests, each with one bug of a kind that people write.
#include "geometry/contact.hpp"
#include "geometry/overlap.hpp"

#include <colisa/plugin.hpp>

#include <numbers>
#include <stdexcept>

namespace {

using namespace colisa;

bool lessThan(const Circle& a, const Circle& b) {
    return length(b.center - a.center) < a.radius + b.radius;
}

bool ringsOnly(const Circle& a, const Circle& b) {
    return overlap(a, b) && length(b.center - a.center) >= std::abs(a.radius - b.radius);
}

bool squaresEachRadius(const Circle& a, const Circle& b) {
    return dot(b.center - a.center, b.center - a.center) <=
           a.radius * a.radius + b.radius * b.radius;
}

bool fixedEpsilon(const Circle& a, const Circle& b) {
    return length(b.center - a.center) <= a.radius + b.radius + 1e-9;
}

bool undeclaredFloats(const Circle& a, const Circle& b) {
    const auto rough = [](const Circle& circle) {
        return Circle{{static_cast<float>(circle.center.x), static_cast<float>(circle.center.y)},
                      circle.radius};
    };
    return overlap(rough(a), rough(b));
}

bool dividesByDistance(const Circle& a, const Circle& b) {
    const Vec2 between = b.center - a.center;
    return overlap(a, b) && std::isfinite((between / length(between)).x);
}

bool cornersOnly(const Aabb& a, const Aabb& b) {
    const auto hasCornerIn = [](const Aabb& box, const Aabb& other) {
        const auto all = corners(box);
        return std::any_of(all.begin(), all.end(), [&](Vec2 corner) {
            return overlap(other, Aabb{corner, corner});
        });
    };
    return hasCornerIn(a, b) || hasCornerIn(b, a);
}

bool assumesOrder(const Aabb& a, const Aabb& b) {
    return b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

bool emptyIsNothing(const Aabb& a, const Aabb& b) {
    return a.min.x < a.max.x && b.min.x < b.max.x && overlap(a, b);
}

bool twoAxes(const Obb& a, const Obb& b) {
    const Vec2 between = unrotated(b.center - a.center, a.axis);
    return std::abs(between.x) <= a.half.x + reachAlong(b, a.axis) &&
           std::abs(between.y) <= a.half.y + reachAlong(b, perpendicular(a.axis));
}

template <Vec2 (*Misread)(Vec2 axis)>
bool withAxis(const Obb& a, const Obb& b) {
    return overlap(Obb{a.center, a.half, Misread(a.axis)}, Obb{b.center, b.half, Misread(b.axis)});
}
Vec2 transposed(Vec2 axis) {
    return {axis.x, -axis.y};
}
Vec2 firstQuadrant(Vec2 axis) {
    return {std::abs(axis.x), std::abs(axis.y)};
}

struct DegreesAsRadians {
    bool keep(const Shapes& shapes, std::uint32_t a, std::uint32_t b) const {
        const auto boxOf = [&](std::uint32_t index) {
            const double angle = shapes.flat().angles[index];
            const colisa_shape& shape = shapes.flat().shapes[index];
            return Obb{shape.center, shape.half, {std::cos(angle), std::sin(angle)}};
        };
        return shapes.kind(a) != COLISA_OBB || shapes.kind(b) != COLISA_OBB ||
               overlap(boxOf(a), boxOf(b));
    }
};

bool endsOnly(const Capsule& a, const Capsule& b) {
    return overlap(Circle{a.a, a.radius}, b) || overlap(Circle{a.b, a.radius}, b) ||
           overlap(Circle{b.a, b.radius}, a) || overlap(Circle{b.b, b.radius}, a);
}

bool anticlockwiseOnly(const PolygonView& a, const PolygonView& b) {
    const Outline first{ShapeView(a)};
    const Outline second{ShapeView(b)};
    return overlap(ShapeView(a), ShapeView(b)) &&
           first.winding(b.points[0] + Vec2{1e-30, 1e-30}) >= 0 &&
           second.winding(a.points[0] + Vec2{1e-30, 1e-30}) >= 0;
}

bool throwsOnPoints(const Capsule& a, const Capsule& b) {
    if (a.a == a.b) {
        throw std::domain_error("cannot normalise");
    }
    return overlap(a, b);
}

struct Circles {
    bool keep(const Shapes& shapes, std::uint32_t a, std::uint32_t b) const {
        return overlap(shapes[a], shapes[b]);
    }
};

struct BackwardNormal : Circles {
    std::optional<Contact> contact(const Shapes& shapes, std::uint32_t a, std::uint32_t b) const {
        return contactBetween(shapes[b], shapes[a]);
    }
};

struct DrawsNan : Circles {
    void draw(const Shapes& shapes, const Drawing& drawing) const {
        if (shapes.size() > 0) {
            const Aabb box = bounds(shapes[0]);
            drawing.add(Circle{box.min, sizeOf(box).x / sizeOf(box).y}, COLISA_VOLUME);
        }
    }
};

// ---- These are right ----

bool floatBoxes(const Obb& a, const Obb& b) {
    const auto f = [](double value) { return static_cast<float>(value); };
    const float x = f(b.center.x) - f(a.center.x);
    const float y = f(b.center.y) - f(a.center.y);
    const auto reach = [&](const Obb& box, float u, float v) {
        return f(box.half.x) * std::abs(f(box.axis.x) * u + f(box.axis.y) * v) +
               f(box.half.y) * std::abs(f(box.axis.x) * v - f(box.axis.y) * u);
    };
    const std::array axes{a.axis, perpendicular(a.axis), b.axis, perpendicular(b.axis)};
    return std::all_of(axes.begin(), axes.end(), [&](Vec2 axis) {
        const float u = f(axis.x);
        const float v = f(axis.y);
        return std::abs(x * u + y * v) <= reach(a, u, v) + reach(b, u, v);
    });
}

bool byCentres(const Aabb& a, const Aabb& b) {
    const Vec2 between = centerOf(b) - centerOf(a);
    const Vec2 reach = (sizeOf(a) + sizeOf(b)) * 0.5;
    return std::abs(between.x) <= reach.x && std::abs(between.y) <= reach.y;
}

template <auto Test>
colisa_detector on(std::uint32_t kinds, const char* name) {
    return pairTest<Test>({.name = name, .exactOn = kinds});
}

} // namespace

COLISA_PLUGIN(on<lessThan>(COLISA_CIRCLE, "less-than"), on<ringsOnly>(COLISA_CIRCLE, "rings-only"),
              on<squaresEachRadius>(COLISA_CIRCLE, "squares-each-radius"),
              on<fixedEpsilon>(COLISA_CIRCLE, "fixed-epsilon"),
              on<undeclaredFloats>(COLISA_CIRCLE, "undeclared-floats"),
              on<dividesByDistance>(COLISA_CIRCLE, "divides-by-distance"),
              on<cornersOnly>(COLISA_AABB, "corners-only"),
              on<assumesOrder>(COLISA_AABB, "assumes-order"),
              on<emptyIsNothing>(COLISA_AABB, "empty-is-nothing"),
              on<twoAxes>(COLISA_OBB, "two-axes"),
              on<withAxis<transposed>>(COLISA_OBB, "transposed"),
              on<withAxis<firstQuadrant>>(COLISA_OBB, "first-quadrant"),
              detector<DegreesAsRadians>({.name = "degrees-as-radians", .exactOn = COLISA_OBB}),
              on<endsOnly>(COLISA_CAPSULE, "ends-only"),
              on<anticlockwiseOnly>(COLISA_POLYGON, "anticlockwise-only"),
              on<throwsOnPoints>(COLISA_CAPSULE, "throws-on-points"),
              detector<BackwardNormal>({.name = "backward-normal"}),
              detector<DrawsNan>({.name = "draws-nan"}),
              pairTest<floatBoxes>(
                  {.name = "float-boxes", .exactOn = COLISA_OBB, .precision = COLISA_SINGLE}),
              on<byCentres>(COLISA_AABB, "by-centres"))
