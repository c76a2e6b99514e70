#include "chipmunk_narrow.hpp"

#include "common/mapped.hpp"

namespace colisa {
namespace {

cpVect toChipmunk(Vec2 point) {
    return cpv(point.x, point.y);
}

Vec2 fromChipmunk(cpVect point) {
    return {point.x, point.y};
}

/// A ray is the sweep of a circle with no radius.
Answer<Hit> sweep(const Circle& from, Vec2 move, const cpShape* shape) {
    if (!shape) {
        return {};
    }
    cpSegmentQueryInfo info{};
    if (!cpShapeSegmentQuery(shape, toChipmunk(from.center), toChipmunk(from.center + move),
                             from.radius, &info)) {
        return std::nullopt;
    }
    return Hit{info.alpha, fromChipmunk(info.normal)};
}

Answer<Distance> distanceFrom(const Circle& circle, const cpShape* shape) {
    if (!shape) {
        return {};
    }
    cpPointQueryInfo info{};
    cpShapePointQuery(shape, toChipmunk(circle.center), &info);
    return Distance{std::max(0.0, info.distance - circle.radius),
                    circle.center - fromChipmunk(info.gradient) * circle.radius,
                    fromChipmunk(info.point)};
}

std::optional<Circle> circleAt(const Shapes& shapes, std::uint32_t index) {
    const ShapeView shape = shapes[index];
    const auto* circle = std::get_if<Circle>(&shape);
    return circle ? std::optional(*circle) : std::nullopt;
}

} // namespace

void ChipmunkNarrowPhase::prepare(const Shapes& shapes) {
    m_shapes.clear();
    for (std::uint32_t index = 0; index < shapes.size(); ++index) {
        if (const auto& shape = m_shapes.emplace_back(newShape(Outline(shapes[index])))) {
            cpShapeCacheBB(shape.get());
        }
    }
}

cpShape* ChipmunkNarrowPhase::newShape(const Outline& outline) const {
    if (!outline.convexCore()) {
        return nullptr;
    }
    const std::vector<cpVect> hull = mapped(*outline.convexCore(), toChipmunk);
    if (hull.size() == 1) {
        return cpCircleShapeNew(m_body.get(), outline.radius(), hull[0]);
    }
    if (hull.size() == 2) {
        return cpSegmentShapeNew(m_body.get(), hull[0], hull[1], outline.radius());
    }
    return cpPolyShapeNewRaw(m_body.get(), static_cast<int>(hull.size()), hull.data(), 0);
}

Answer<Hit> ChipmunkNarrowPhase::ray(const Shapes& /*shapes*/, std::uint32_t shape,
                                     const Ray& ray) {
    return sweep({ray.start, 0}, ray.end - ray.start, m_shapes[shape].get());
}

Answer<Hit> ChipmunkNarrowPhase::cast(const Shapes& shapes, std::uint32_t a, std::uint32_t b,
                                      Vec2 move) {
    if (const std::optional<Circle> mover = circleAt(shapes, a)) {
        return sweep(*mover, move, m_shapes[b].get());
    }
    const std::optional<Circle> still = circleAt(shapes, b);
    return still ? swapped(sweep(*still, -move, m_shapes[a].get())) : Answer<Hit>();
}

Answer<Distance> ChipmunkNarrowPhase::distance(const Shapes& shapes, std::uint32_t a,
                                               std::uint32_t b) {
    if (const std::optional<Circle> first = circleAt(shapes, a)) {
        return distanceFrom(*first, m_shapes[b].get());
    }
    const std::optional<Circle> second = circleAt(shapes, b);
    return second ? swapped(distanceFrom(*second, m_shapes[a].get())) : Answer<Distance>();
}

Answer<Manifold> ChipmunkNarrowPhase::contact(const Shapes& shapes, std::uint32_t a,
                                              std::uint32_t b) {
    const cpShape* first = m_shapes[a].get();
    const cpShape* second = m_shapes[b].get();
    if (!first || !second) {
        return {};
    }
    if (!cpBBIntersects(cpShapeGetBB(first), cpShapeGetBB(second))) { // as a space first does
        return std::nullopt;
    }
    const cpContactPointSet set = cpShapesCollide(first, second);
    if (set.count == 0) {
        return std::nullopt;
    }
    const auto middle = [&](int point) {
        return fromChipmunk(cpvlerp(set.points[point].pointA, set.points[point].pointB, 0.5));
    };
    const Vec2 normal = fromChipmunk(set.normal);
    // A distance has the wrong sign if Chipmunk took the shapes in the other order.
    const double depth =
        std::max(std::abs(set.points[0].distance), std::abs(set.points[set.count - 1].distance));
    return Manifold{middle(0), middle(set.count - 1), normal,
                    depthOf(shapes, {a, b}, normal, depth)};
}

} // namespace colisa
