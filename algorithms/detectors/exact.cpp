// The narrow phase: the shapes themselves, for every pairing of kinds.
#include "detectors/detectors.hpp"
#include "detectors/outline_answers.hpp"
#include "geometry/closest.hpp"
#include "tuned/narrow_phase.hpp"

namespace colisa {
namespace {

class PlainExact : public OutlineAnswers<PlainExact> {
public:
    void prepare(const Shapes& /*shapes*/) { m_outlines.clear(); }

    bool keep(const Shapes& shapes, std::uint32_t a, std::uint32_t b) {
        return m_outlines.overlap(a, shapes[a], b, shapes[b]);
    }

    ShapeView standIn(const Shapes& shapes, std::uint32_t shape) const { return shapes[shape]; }

    void explain(const Shapes& shapes, std::uint32_t a, std::uint32_t b,
                 const Drawing& drawing) const {
        const Outline first(shapes[a]);
        const Outline second(shapes[b]);
        const double span = magnitude(sizeOf(merged(bounds(shapes[a]), bounds(shapes[b]))));
        const auto found =
            overlap(shapes[a], shapes[b]) ? contactBetween(first, second) : std::nullopt;
        if (found) {
            drawing.step(Drawing::tr("The point (%1, %2) is in both shapes. B would have to move "
                                     "%3, along the line, to be only touching."),
                         {found->point.x, found->point.y, found->depth});
            drawing.line(found->point, found->point + found->normal * found->depth, COLISA_JOINING);
            drawing.point(found->point, COLISA_JOINING);
        } else if (const auto closest = closestEdges(first, second, 2 * span)) {
            drawing.step(Drawing::tr("Neither shape is inside the other, and their outlines come "
                                     "no closer than %1."),
                         {closest->distance - first.radius() - second.radius()});
            drawing.line(closest->onA + closest->normal * first.radius(),
                         closest->onB - closest->normal * second.radius(), COLISA_PARTING);
        }
    }
};

/// Gives PlainExact's answers, but tries vector code and short cuts first.
class Exact : public tuned::NarrowPhase {
public:
    void prepare(const Shapes& /*shapes*/) { outlines().clear(); }

    void explain(const Shapes& shapes, std::uint32_t a, std::uint32_t b,
                 const Drawing& drawing) const {
        PlainExact().explain(shapes, a, b, drawing);
    }
};

} // namespace

colisa_detector exactDetector() {
    return detector<Exact>({.name = "exact",
                            .summary = Drawing::tr("The shapes themselves meet"),
                            .exactOn = COLISA_EVERY_KIND,
                            .conventions = "holes=true"});
}

colisa_detector plainExactDetector() {
    return detector<PlainExact>(
        {.name = "plain-exact",
         .summary = Drawing::tr("The same as exact, a pair at a time, with no vector code"),
         .exactOn = COLISA_EVERY_KIND,
         .conventions = "holes=true"});
}

} // namespace colisa
