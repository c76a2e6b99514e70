// Boost.Geometry's answers on whole shapes are unsafe near touching, so the referee asks it only
// questions whose answers rounding cannot change. docs/detectors.md gives the argument.
#include "reference/judge_pair.hpp"

#include <cfloat>

namespace colisa::reference {

double toleranceAt(double magnitude, std::uint32_t precision) {
    // Below the least normal number, precision stops being relative.
    return precision == COLISA_SINGLE
               ? 64 * double{FLT_EPSILON} * std::max(magnitude, double{FLT_MIN})
               : 64 * DBL_EPSILON * std::max(magnitude, DBL_MIN);
}

Box paddedBox(const Core& core, std::uint32_t precision) {
    return widened(core.box, core.radius + 2 * toleranceAt(core.magnitude, precision));
}

Meeting judgeShapes(const colisa_shape& a, const Core& coreA, const colisa_shape& b,
                    const Core& coreB, std::uint32_t precision) {
    const auto judgeThese = (a.kind | b.kind) == COLISA_AABB ? judgeBoxes : judgeCores;
    const Meeting meeting = judgeThese(coreA, coreB, precision);
    return meeting == Meeting::Borderline ? judgeWholeNumbers(a, b, precision) : meeting;
}

Meeting judgeBoxes(const Core& first, const Core& second, std::uint32_t precision) {
    const double tolerance = toleranceAt(std::max(first.magnitude, second.magnitude), precision);
    if (!bg::intersects(widened(first.box, tolerance), second.box)) {
        return Meeting::Apart;
    }
    // Boost compares each side with the opposite one, so a box shrunk past nothing still works.
    return bg::intersects(widened(first.box, -tolerance), second.box) ? Meeting::Overlapping
                                                                      : Meeting::Borderline;
}

Meeting judgeCores(const Core& first, const Core& second, std::uint32_t precision) {
    return judgeWithin(toleranceAt(std::max(first.magnitude, second.magnitude), precision), first,
                       second);
}

Meeting judgeWithin(double band, const Core& first, const Core& second) {
    if (first.edgeCount() > second.edgeCount()) {
        return judgeWithin(band, second, first);
    }
    const int exponent = exponentFor(std::max({first.magnitude, second.magnitude, band}));
    const double tolerance = std::ldexp(band, exponent);
    const ScaledCore a(first, exponent);
    const ScaledCore b(second, exponent);
    const double reach = a.radius() + b.radius();

    double least = HUGE_VAL;
    std::vector<Graze> grazes;
    for (std::uint32_t i = 0; i < a.edgeCount(); ++i) {
        const Edge edge = a.edge(i);
        for (const std::uint32_t j : b.edgesNear(edge, reach + 2 * tolerance)) {
            const Edge other = b.edge(j);
            const double gap =
                std::min({distance(edge.first, other), distance(edge.second, other),
                          distance(other.first, edge), distance(other.second, edge)});
            // If no end is near the other edge, rounding cannot change whether the two cross.
            if (gap < reach - tolerance || (gap > tolerance && bg::intersects(edge, other))) {
                return Meeting::Overlapping;
            }
            if (gap <= tolerance) {
                grazes.push_back({i, j});
            }
            least = std::min(least, gap);
        }
    }
    if (!grazes.empty()) {
        return hasWitness(a, b, grazes, tolerance) ? Meeting::Overlapping : Meeting::Borderline;
    }
    if (a.encloses(b.point(0)) || b.encloses(a.point(0))) {
        return Meeting::Overlapping;
    }
    return least > reach + tolerance ? Meeting::Apart : Meeting::Borderline;
}

} // namespace colisa::reference
