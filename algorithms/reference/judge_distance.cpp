#include "reference/measures.hpp"

namespace colisa::reference {
namespace {

/// The nearest points of the cores' edges. The search starts near, and doubles its reach until it
/// has found them.
NearestPoints nearestEdges(const ScaledCore& first, const ScaledCore& second) {
    const Box box = first.box();
    double reach = std::max({bg::distance(box, second.box()), scaledSlack,
                             bg::distance(box.min_corner(), box.max_corner()) / first.edgeCount()});
    for (NearestPoints best{{}, {}, HUGE_VAL};; reach *= 2) {
        for (std::uint32_t own = 0; own < first.edgeCount() && best.distance > 0; ++own) {
            const Edge edge = first.edge(own);
            for (const std::uint32_t other :
                 second.edgesNear(edge, std::min(reach, best.distance))) {
                const NearestPoints found = nearestPoints(edge, second.edge(other));
                if (found.distance < best.distance) {
                    best = found;
                }
            }
        }
        if (best.distance <= reach) {
            return best;
        }
    }
}

colisa_distance gapBetween(const Core& first, const Core& second) {
    if (first.edgeCount() > second.edgeCount()) {
        const colisa_distance gap = gapBetween(second, first);
        return {gap.distance, gap.on_b, gap.on_a};
    }
    const int exponent = exponentFor(std::max(first.magnitude, second.magnitude));
    const ScaledCore a(first, exponent);
    const ScaledCore b(second, exponent);
    const auto down = [&](Vec2 point) { return vectorOf(a.down(pointOf(point))); };
    const NearestPoints nearest = nearestEdges(a, b);
    const Vec2 between = nearest.onSecond - nearest.onFirst;
    const Vec2 direction = between == Vec2{0, 0} ? between : normalised(between);
    const Vec2 onFirst = nearest.onFirst + direction * std::min(a.radius(), nearest.distance);
    const double gap = nearest.distance - a.radius() - b.radius();

    // The test for being inside is safe only for a point that is clear of the edges.
    const bool isClear = nearest.distance > scaledSlack;
    if (isClear && (a.encloses(b.point(0)) || b.encloses(a.point(0)))) {
        const Vec2 inner = vectorOf(a.encloses(b.point(0)) ? second.points[0] : first.points[0]);
        return {0, inner, inner};
    }
    return {a.down(std::max(gap, 0.0)), down(onFirst),
            down(gap > 0 ? nearest.onSecond - direction * b.radius() : onFirst)};
}

} // namespace

colisa_distance distanceOf(const Referee& referee, colisa_pair pair) {
    return gapBetween(referee.cores().cores[pair.a], referee.cores().cores[pair.b]);
}

Flaw judgeDistance(const Referee& referee, colisa_pair pair, const colisa_distance& claimed,
                   bool hasPoints, Leeway leeway) {
    if (!std::isfinite(claimed.distance)) {
        return Flaw::NotANumber;
    }
    const Core& first = referee.cores().cores[pair.a];
    const Core& second = referee.cores().cores[pair.b];
    const double right = gapBetween(first, second).distance;
    const double band = bandFor(leeway.precision, std::max(first.magnitude, second.magnitude),
                                right + std::min(first.size(), second.size()));
    if (claimed.distance < -band) {
        return Flaw::Negative;
    }
    if (claimed.distance < right - leeway.margin - band || claimed.distance > right + band) {
        return claimed.distance < right ? Flaw::TooSmall : Flaw::TooLarge;
    }
    if (!hasPoints || claimed.distance <= band) { // shapes that meet have no nearest points
        return Flaw::None;
    }
    if (!areFinite({claimed.on_a.x, claimed.on_a.y, claimed.on_b.x, claimed.on_b.y})) {
        return Flaw::NotANumber;
    }
    const bool areRight =
        isOn(first, claimed.on_a, band + leeway.margin) &&
        isOn(second, claimed.on_b, band + leeway.margin) &&
        std::abs(length(claimed.on_b - claimed.on_a) - claimed.distance) <= 2 * band;
    return areRight ? Flaw::None : Flaw::Position;
}

} // namespace colisa::reference
