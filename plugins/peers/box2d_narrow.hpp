#pragma once

#include <colisa/probes.hpp>

namespace colisa {

/// Box2D 2.4's calls for one or two shapes. It has no concave shape, and none of over eight points,
/// so those go unanswered. Capsules have only distances and casts.
class Box2dNarrowPhase {
public:
    /// What b2TestOverlap does: GJK on the convex hulls, each with its radius or a polygon's skin.
    static bool keep(const Shapes& shapes, std::uint32_t a, std::uint32_t b);

    static Answer<Hit> ray(const ShapeView& shape, Vec2 start, Vec2 end);
    static Answer<Hit> cast(const ShapeView& a, const ShapeView& b, Vec2 move);
    static Answer<Distance> distance(const ShapeView& a, const ShapeView& b);
    static Answer<Manifold> contact(const ShapeView& a, const ShapeView& b);
};

} // namespace colisa
