#include "box2d_narrow.hpp"

#include "engine_depths.hpp"
#include "geometry/bounds.hpp"

#include <box2d/b2_circle_shape.h>
#include <box2d/b2_collision.h>
#include <box2d/b2_distance.h>
#include <box2d/b2_edge_shape.h>
#include <box2d/b2_polygon_shape.h>

namespace colisa {
namespace {

/// Box2D's tolerances are fixed, and suit shapes near the origin. So what it is asked about is
/// first moved there and scaled, as its manual advises.
class Stage {
public:
    Stage(const Aabb& all, double size)
        : m_center(centerOf(all)), m_scale(size / std::max(magnitude(sizeOf(all)), 1e-300)) {}

    float length(double own) const { return static_cast<float>(own * m_scale); }
    b2Vec2 move(Vec2 own) const { return {length(own.x), length(own.y)}; }
    b2Vec2 point(Vec2 own) const { return move(own - m_center); }

    double lengthInScene(float staged) const { return staged / m_scale; }
    Vec2 pointInScene(b2Vec2 staged) const { return m_center + Vec2{staged.x, staged.y} / m_scale; }

private:
    Vec2 m_center;
    double m_scale;
};

/// The sizes of the stage, in metres. It is large for rays, casts, distances and contacts, so that
/// the skin that Box2D gives to polygons changes their numbers little.
constexpr double overlapStage = 10;
constexpr double answerStage = 1000;

const b2Transform unmoved({0, 0}, b2Rot(0));

/// Points and a radius, as GJK takes them.
class Proxy {
public:
    Proxy(std::span<const Vec2> points, float radius, const Stage& stage) {
        std::ranges::transform(points, m_vertices.begin(),
                               [&](Vec2 point) { return stage.point(point); });
        m_proxy.Set(m_vertices.data(), static_cast<std::int32_t>(points.size()), radius);
    }
    Proxy(const Outline& outline, const Stage& stage)
        : Proxy(outline.points(), stage.length(outline.radius()), stage) {}
    Proxy(const Proxy&) = delete;
    Proxy& operator=(const Proxy&) = delete;

    const b2DistanceProxy& get() const { return m_proxy; }

private:
    std::array<b2Vec2, b2_maxPolygonVertices> m_vertices{};
    b2DistanceProxy m_proxy;
};

bool fits(const Outline& outline) {
    return outline.points().size() <= b2_maxPolygonVertices && outline.convexCore();
}

b2DistanceOutput gjk(const Proxy& a, const Proxy& b) {
    const b2DistanceInput input{a.get(), b.get(), unmoved, unmoved, true};
    b2SimplexCache cache{};
    b2DistanceOutput output{};
    b2Distance(&output, &cache, &input);
    return output;
}

std::optional<b2CircleShape> circleFor(const Outline& outline, const Stage& stage) {
    if (outline.points().size() > 1) {
        return std::nullopt;
    }
    b2CircleShape circle;
    circle.m_p = stage.point(outline.points().front());
    circle.m_radius = stage.length(outline.radius());
    return circle;
}

/// Its fields are filled in here, since b2PolygonShape::Set aborts on a thin polygon.
std::optional<b2PolygonShape> polygonFor(const Outline& outline, const Stage& stage) {
    if (!fits(outline) || outline.convexCore()->size() < 3) {
        return std::nullopt;
    }
    const std::vector<Vec2>& hull = *outline.convexCore();
    b2PolygonShape polygon;
    polygon.m_count = static_cast<std::int32_t>(hull.size());
    for (std::size_t index = 0; index < hull.size(); ++index) {
        const Vec2 out = normalised(perpendicular(hull[index] - hull[(index + 1) % hull.size()]));
        polygon.m_vertices[index] = stage.point(hull[index]);
        polygon.m_normals[index] = {static_cast<float>(out.x), static_cast<float>(out.y)};
    }
    return polygon;
}

/// Shortens `input` to the hit, if there is one.
void castRay(const b2Shape& shape, b2RayCastInput& input, std::optional<Hit>& nearest) {
    if (b2RayCastOutput output{}; shape.RayCast(&output, input, unmoved, 0)) {
        input.maxFraction = output.fraction;
        nearest = {output.fraction, {output.normal.x, output.normal.y}};
    }
}

/// None unless each is a circle or a polygon, and the first is not the only circle.
std::optional<b2WorldManifold> manifoldFor(const Outline& a, const Outline& b, const Stage& stage,
                                           b2Manifold& manifold) {
    const auto circleA = circleFor(a, stage);
    const auto circleB = circleFor(b, stage);
    const auto polygonA = polygonFor(a, stage);
    const auto polygonB = polygonFor(b, stage);
    if (circleA && circleB) {
        b2CollideCircles(&manifold, &*circleA, unmoved, &*circleB, unmoved);
    } else if (polygonA && circleB) {
        b2CollidePolygonAndCircle(&manifold, &*polygonA, unmoved, &*circleB, unmoved);
    } else if (polygonA && polygonB) {
        b2CollidePolygons(&manifold, &*polygonA, unmoved, &*polygonB, unmoved);
    } else {
        return std::nullopt;
    }
    b2WorldManifold world{};
    world.Initialize(&manifold, unmoved, stage.length(a.radius()), unmoved,
                     stage.length(b.radius()));
    return world;
}

} // namespace

bool Box2dNarrowPhase::keep(const Shapes& shapes, std::uint32_t a, std::uint32_t b) {
    const Outline first(shapes[a]);
    const Outline second(shapes[b]);
    if (std::max(first.points().size(), second.points().size()) > b2_maxPolygonVertices) {
        return true;
    }
    const Stage stage(merged(bounds(shapes[a]), bounds(shapes[b])), overlapStage);
    const auto withSkin = [&](const Outline& outline) {
        return Proxy(outline.points(), std::max(stage.length(outline.radius()), b2_polygonRadius),
                     stage);
    };
    return gjk(withSkin(first), withSkin(second)).distance < 10 * b2_epsilon;
}

Answer<Hit> Box2dNarrowPhase::ray(const ShapeView& shape, Vec2 start, Vec2 end) {
    const Outline outline(shape);
    const Stage stage(merged(outline.bounds(), spanning(start, end)), answerStage);
    b2RayCastInput input{stage.point(start), stage.point(end), 1};
    std::optional<Hit> nearest;
    if (const auto circle = circleFor(outline, stage)) {
        castRay(*circle, input, nearest);
    } else if (const auto polygon = polygonFor(outline, stage)) {
        castRay(*polygon, input, nearest);
    } else if (!outline.filled() && outline.radius() == 0) {
        for (std::size_t index = 0; index < outline.edgeCount(); ++index) {
            b2EdgeShape edge;
            edge.SetTwoSided(stage.point(outline.edge(index).a),
                             stage.point(outline.edge(index).b));
            castRay(edge, input, nearest);
        }
    } else {
        return {};
    }
    return nearest;
}

Answer<Hit> Box2dNarrowPhase::cast(const ShapeView& a, const ShapeView& b, Vec2 move) {
    const Outline mover(a);
    const Outline still(b);
    if (!fits(mover) || !fits(still)) {
        return {};
    }
    const Aabb start = mover.bounds();
    const Stage stage(merged(merged(start, {start.min + move, start.max + move}), still.bounds()),
                      answerStage);
    const Proxy first(still, stage);
    const Proxy second(mover, stage);
    const b2ShapeCastInput input{first.get(), second.get(), unmoved, unmoved, stage.move(move)};
    if (b2ShapeCastOutput output{}; b2ShapeCast(&output, &input)) {
        return Hit{output.lambda, {output.normal.x, output.normal.y}};
    }
    // b2ShapeCast gives no hit for shapes that start together, so a game must ask that too.
    return gjk(first, second).distance < 4 * b2_polygonRadius ? std::optional(Hit{}) : std::nullopt;
}

Answer<Distance> Box2dNarrowPhase::distance(const ShapeView& a, const ShapeView& b) {
    const Outline first(a);
    const Outline second(b);
    if (!fits(first) || !fits(second)) {
        return {};
    }
    const Stage stage(merged(first.bounds(), second.bounds()), answerStage);
    const b2DistanceOutput output = gjk({first, stage}, {second, stage});
    return Distance{stage.lengthInScene(output.distance), stage.pointInScene(output.pointA),
                    stage.pointInScene(output.pointB)};
}

Answer<Manifold> Box2dNarrowPhase::contact(const ShapeView& a, const ShapeView& b) {
    Outline first(a);
    Outline second(b);
    const bool isTurned = first.points().size() < second.points().size();
    if (isTurned) {
        std::swap(first, second);
    }
    const Stage stage(merged(first.bounds(), second.bounds()), answerStage);
    b2Manifold manifold{};
    const std::optional<b2WorldManifold> world = manifoldFor(first, second, stage, manifold);
    if (!world || manifold.pointCount == 0) {
        return world ? Answer<Manifold>(std::nullopt) : Answer<Manifold>();
    }
    const Vec2 normal{world->normal.x, world->normal.y};
    const Manifold found{stage.pointInScene(world->points[0]),
                         stage.pointInScene(world->points[manifold.pointCount - 1]), normal,
                         depthAlong(normal, first, second)};
    return isTurned ? swapped(found) : found;
}

} // namespace colisa
