#pragma once

#include "engine_depths.hpp"

#include <box2d/collision.h>

#include <vector>

namespace colisa {

/// Box2D 3's calls for one or two shapes. As in a game, its shapes are made beforehand, in metres.
/// It has no concave shape, and none of over eight points, so those go unanswered.
class Box2d3NarrowPhase : public EngineDepths {
public:
    void prepare(const Shapes& shapes);

    Answer<Hit> ray(const Shapes& shapes, std::uint32_t shape, const Ray& ray) const;
    Answer<Hit> cast(const Shapes& shapes, std::uint32_t a, std::uint32_t b, Vec2 move) const;
    Answer<Distance> distance(const Shapes& shapes, std::uint32_t a, std::uint32_t b) const;
    Answer<Manifold> contact(const Shapes& shapes, std::uint32_t a, std::uint32_t b) const;

private:
    using Shape = std::variant<std::monostate, b2Circle, b2Capsule, b2Polygon>;

    Shape shapeFor(const Outline& outline) const;
    bool hasBoth(std::uint32_t a, std::uint32_t b) const;
    b2ShapeProxy proxyFor(std::uint32_t shape) const;
    Vec2 inScene(b2Vec2 point) const { return Vec2{point.x, point.y} * m_unitsPerMetre; }

    double m_scale = 1;
    double m_unitsPerMetre = 1;
    std::vector<Shape> m_shapes;
};

} // namespace colisa
