#include "box2d3_narrow.hpp"

#include "common/overloaded.hpp"
#include "metres.hpp"

namespace colisa {
namespace {

Answer<Hit> hitFrom(const b2CastOutput& output) {
    if (!output.hit) {
        return std::nullopt;
    }
    return Hit{output.fraction, {output.normal.x, output.normal.y}};
}

} // namespace

void Box2d3NarrowPhase::prepare(const Shapes& shapes) {
    m_scale = metresPerUnit(shapes);
    m_unitsPerMetre = 1 / m_scale;
    m_shapes.clear();
    for (std::uint32_t index = 0; index < shapes.size(); ++index) {
        m_shapes.push_back(shapeFor(Outline(shapes[index])));
    }
}

Box2d3NarrowPhase::Shape Box2d3NarrowPhase::shapeFor(const Outline& outline) const {
    const std::vector<Vec2>* const core = outline.convexCore();
    if (!core || core->size() > B2_MAX_POLYGON_VERTICES) {
        return {};
    }
    std::array<b2Vec2, B2_MAX_POLYGON_VERTICES> points{};
    std::ranges::transform(*core, points.begin(),
                           [this](Vec2 point) { return inMetres<b2Vec2>(point, m_scale); });
    const auto radius = static_cast<float>(std::min(outline.radius() * m_scale, 1e35));
    if (core->size() < 3) {
        return b2Distance(points[0], points[core->size() - 1]) < 1e-3F // too short for a capsule
                   ? Shape(b2Circle{points[0], radius})
                   : Shape(b2Capsule{points[0], points[1], radius});
    }
    const b2Hull hull = b2ComputeHull(points.data(), static_cast<int>(core->size()));
    return hull.count > 0 ? Shape(b2MakePolygon(&hull, 0)) : Shape();
}

bool Box2d3NarrowPhase::hasBoth(std::uint32_t a, std::uint32_t b) const {
    return m_shapes[a].index() != 0 && m_shapes[b].index() != 0;
}

b2ShapeProxy Box2d3NarrowPhase::proxyFor(std::uint32_t shape) const {
    return std::visit(
        Overloaded{[](std::monostate) { return b2ShapeProxy{}; },
                   [](const b2Circle& own) { return b2MakeProxy(&own.center, 1, own.radius); },
                   [](const b2Capsule& own) { return b2MakeProxy(&own.center1, 2, own.radius); },
                   [](const b2Polygon& own) { return b2MakeProxy(own.vertices, own.count, 0); }},
        m_shapes[shape]);
}

Answer<Hit> Box2d3NarrowPhase::ray(const Shapes& /*shapes*/, std::uint32_t shape,
                                   const Ray& ray) const {
    const b2RayCastInput input{inMetres<b2Vec2>(ray.start, m_scale),
                               inMetres<b2Vec2>(ray.end - ray.start, m_scale), 1};
    return std::visit(
        Overloaded{[](std::monostate) { return Answer<Hit>(); },
                   [&](const b2Circle& own) { return hitFrom(b2RayCastCircle(&input, &own)); },
                   [&](const b2Capsule& own) { return hitFrom(b2RayCastCapsule(&input, &own)); },
                   [&](const b2Polygon& own) { return hitFrom(b2RayCastPolygon(&input, &own)); }},
        m_shapes[shape]);
}

Answer<Hit> Box2d3NarrowPhase::cast(const Shapes& /*shapes*/, std::uint32_t a, std::uint32_t b,
                                    Vec2 move) const {
    if (!hasBoth(a, b)) {
        return {};
    }
    const b2ShapeCastPairInput input{proxyFor(b),
                                     proxyFor(a),
                                     b2Transform_identity,
                                     b2Transform_identity,
                                     inMetres<b2Vec2>(move, m_scale),
                                     1,
                                     false};
    return hitFrom(b2ShapeCast(&input));
}

Answer<Distance> Box2d3NarrowPhase::distance(const Shapes& /*shapes*/, std::uint32_t a,
                                             std::uint32_t b) const {
    if (!hasBoth(a, b)) {
        return {};
    }
    const b2DistanceInput input{proxyFor(a), proxyFor(b), b2Transform_identity,
                                b2Transform_identity, true};
    b2SimplexCache cache{};
    const b2DistanceOutput output = b2ShapeDistance(&input, &cache, nullptr, 0);
    return Distance{output.distance * m_unitsPerMetre, inScene(output.pointA),
                    inScene(output.pointB)};
}

Answer<Manifold> Box2d3NarrowPhase::contact(const Shapes& shapes, std::uint32_t a,
                                            std::uint32_t b) const {
    if (!hasBoth(a, b)) {
        return {};
    }
    if (m_shapes[a].index() < m_shapes[b].index()) {
        return swapped(contact(shapes, b, a));
    }
    const b2Transform none = b2Transform_identity;
    const b2Manifold found =
        std::visit(Overloaded{[&](const b2Circle& x, const b2Circle& y) {
                                  return b2CollideCircles(&x, none, &y, none);
                              },
                              [&](const b2Capsule& x, const b2Circle& y) {
                                  return b2CollideCapsuleAndCircle(&x, none, &y, none);
                              },
                              [&](const b2Capsule& x, const b2Capsule& y) {
                                  return b2CollideCapsules(&x, none, &y, none);
                              },
                              [&](const b2Polygon& x, const b2Circle& y) {
                                  return b2CollidePolygonAndCircle(&x, none, &y, none);
                              },
                              [&](const b2Polygon& x, const b2Capsule& y) {
                                  return b2CollidePolygonAndCapsule(&x, none, &y, none);
                              },
                              [&](const b2Polygon& x, const b2Polygon& y) {
                                  return b2CollidePolygons(&x, none, &y, none);
                              },
                              [](const auto& /*x*/, const auto& /*y*/) { return b2Manifold{}; }},
                   m_shapes[a], m_shapes[b]);
    const b2ManifoldPoint& first = found.points[0];
    const b2ManifoldPoint& last = found.points[std::max(found.pointCount - 1, 0)];
    const float separation = std::min(first.separation, last.separation);
    if (found.pointCount == 0 || separation > 0) { // it also gives points that are about to touch
        return std::nullopt;
    }
    const Vec2 normal{found.normal.x, found.normal.y};
    return Manifold{inScene((first.separation > 0 ? last : first).point),
                    inScene((last.separation > 0 ? first : last).point), normal,
                    depthOf(shapes, {a, b}, normal, -separation * m_unitsPerMetre)};
}

} // namespace colisa
