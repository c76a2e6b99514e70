#pragma once

#include "geometry/cast.hpp"
#include "geometry/contact.hpp"
#include "geometry/distance.hpp"
#include "geometry/outline_cache.hpp"

#include <colisa/questions.hpp>

namespace colisa {

/// Rays, casts, distances and contacts, for whatever `Detector::standIn(shapes, index)` puts in
/// each shape's place: a volume round it, or the shape itself.
template <class Detector>
class OutlineAnswers {
public:
    Answer<Hit> ray(const Shapes& shapes, std::uint32_t shape, const Ray& ray) {
        return m_outlines.with(shape, standInFor(shapes, shape),
                               [&](const Outline& outline) { return rayHit(outline, ray); });
    }

    Answer<Hit> cast(const Shapes& shapes, std::uint32_t a, std::uint32_t b, Vec2 move) {
        return withBoth(shapes, a, b, [&](const Outline& mover, const Outline& still) {
            return castHit(mover, still, move);
        });
    }

    Answer<Distance> distance(const Shapes& shapes, std::uint32_t a, std::uint32_t b) {
        return withBoth(shapes, a, b, distanceBetween);
    }

    Answer<Manifold> contact(const Shapes& shapes, std::uint32_t a, std::uint32_t b) {
        return withBoth(shapes, a, b, manifoldBetween);
    }

protected:
    OutlineCache m_outlines; ///< Clear it at the start of each run.

private:
    ShapeView standInFor(const Shapes& shapes, std::uint32_t shape) const {
        return static_cast<const Detector&>(*this).standIn(shapes, shape);
    }

    template <class Use>
    auto withBoth(const Shapes& shapes, std::uint32_t a, std::uint32_t b, const Use& use) {
        return m_outlines.with(a, standInFor(shapes, a), b, standInFor(shapes, b), use);
    }
};

} // namespace colisa
