// Short cuts to rayHit and castHit, for small shapes and for paths that clearly hit or clearly
// miss. They give the same answers to within rounding, and leave the rest unanswered.
#pragma once

#include "geometry/outline_cache.hpp"

#include <colisa/probes.hpp>

namespace colisa {

/// For any shape of up to 32 points and no holes.
Answer<Hit> quickRayHit(const Shapes& shapes, std::uint32_t shape, const Ray& ray);

/// For convex shapes of up to 16 points.
Answer<Hit> quickCastHit(const Shapes& shapes, std::uint32_t mover, std::uint32_t still, Vec2 move);

/// By the short cut if that answers, and otherwise by the shapes' outlines.
Answer<Hit> rayHit(const Shapes& shapes, std::uint32_t shape, const Ray& ray,
                   OutlineCache& outlines);
Answer<Hit> castHit(const Shapes& shapes, std::uint32_t mover, std::uint32_t still, Vec2 move,
                    OutlineCache& outlines);

} // namespace colisa
