#pragma once

#include "engine_depths.hpp"

#include <chipmunk/chipmunk.h>

#include <memory>
#include <vector>

namespace colisa {

/// Chipmunk's calls for one or two shapes. It has no concave shape, and it casts and measures only
/// from a circle, so the rest go unanswered. As in a game, its shapes are made beforehand.
class ChipmunkNarrowPhase : public EngineDepths {
public:
    void prepare(const Shapes& shapes);

    Answer<Hit> ray(const Shapes& shapes, std::uint32_t shape, const Ray& ray);
    Answer<Hit> cast(const Shapes& shapes, std::uint32_t a, std::uint32_t b, Vec2 move);
    Answer<Distance> distance(const Shapes& shapes, std::uint32_t a, std::uint32_t b);
    Answer<Manifold> contact(const Shapes& shapes, std::uint32_t a, std::uint32_t b);

private:
    struct Free {
        void operator()(cpShape* shape) const { cpShapeFree(shape); }
        void operator()(cpBody* body) const { cpBodyFree(body); }
    };

    /// Null if Chipmunk has no such shape.
    cpShape* newShape(const Outline& outline) const;

    std::unique_ptr<cpBody, Free> m_body{cpBodyNewStatic()};
    std::vector<std::unique_ptr<cpShape, Free>> m_shapes;
};

} // namespace colisa
