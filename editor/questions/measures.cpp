#include "questions/measures.hpp"

#include "scene/transform.hpp"

namespace colisa {

std::function<Case(ShapeMaker&)> askedInPairs(const std::function<Case(ShapeMaker&)>& make) {
    return [make](ShapeMaker& maker) {
        constexpr std::size_t mostPairsAsked = 30;
        Case trial = make(maker);
        const std::vector<Shape>& shapes = trial.shapes;
        for (std::size_t a = 0; a < shapes.size(); ++a) {
            for (std::size_t b = a + 1; b < shapes.size() && trial.probes.size() < mostPairsAsked;
                 ++b) {
                if (b == 1 || overlap(boundsOf(shapes[a].geometry), boundsOf(shapes[b].geometry))) {
                    trial.probes.emplace_back(PairProbe{shapes[a].id, shapes[b].id});
                }
            }
        }
        return trial;
    };
}

Case parallelFacesCase(ShapeMaker& maker) {
    Random& random = maker.random();
    const auto [first, second] = maker.kinds();
    const double angle = random.chance(0.6) ? 90 * random.whole(0, 3) : random.uniform(0, 360);
    const auto bar = [&](std::uint32_t kind) -> Geometry {
        const Vec2 half{random.whole(1, 4), random.whole(1, 2) / 2};
        const std::array ring = corners(Obb{{0, 0}, half, unitAxis(angle)});
        if (kind == COLISA_POLYGON) {
            return Polygon{{ring.begin(), ring.end()}};
        }
        return kind == COLISA_POLYLINE ? Polyline{{ring[0], ring[1]}}
                                       : maker.shape(kind, half, angle);
    };
    const Geometry still = bar(first);
    const Geometry moved = bar(second);
    const Vec2 shift{random.whole(-9, 9), random.whole(-12, 12) / 4};
    return {maker.chain(), numbered({still, translated(moved, rotated(shift, unitAxis(angle)))})};
}

Case variedPairCase(ShapeMaker& maker) {
    const auto [first, second] = maker.kinds();
    const Geometry one = maker.variedShape(first);
    const Geometry other = maker.variedShape(second);
    return {maker.chain(), numbered(maker.near(one, other))};
}

bool isClearlyNegative(double value, colisa_pair pair, const Frame& frame) {
    const colisa_scene flat = frame.shapes().view();
    return value < 0 && value < -1e-6 * std::min(magnitude(bounds(Shapes(flat)[pair.a])),
                                                 magnitude(bounds(Shapes(flat)[pair.b])));
}

} // namespace colisa
