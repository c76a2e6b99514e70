#include "questions/common_cases.hpp"

#include "scene/transform.hpp"

namespace colisa {

Case caseOf(const ShapeMaker& maker, const std::vector<Geometry>& shapes) {
    return {maker.chain(), numbered(shapes)};
}

Case ordinaryCase(ShapeMaker& maker) {
    return caseOf(maker, maker.anyPair());
}

Case smallCrowd(ShapeMaker& maker) {
    return caseOf(maker, maker.crowd(2 + maker.random().below(40), 8));
}

Case pairOrCrowd(ShapeMaker& maker) {
    return maker.random().chance(0.06) ? smallCrowd(maker) : ordinaryCase(maker);
}

Case zeroSizeCase(ShapeMaker& maker) {
    Random& random = maker.random();
    const auto [first, second] = maker.kinds();
    const Geometry flat = maker.degenerate(first);
    const Geometry other = random.chance(0.4) ? maker.degenerate(second) : maker.shape(second);
    const Vec2 shift = random.among<Vec2>({{0, 0}, {1, 0}, {5, 0}, {0, 5}, random.gaussian(1)});
    return caseOf(maker, {flat, translated(other, shift)});
}

Case equalCase(ShapeMaker& maker) {
    const std::uint32_t kind = maker.kind();
    const Geometry shape = maker.random().chance(0.5) ? maker.onLattice(kind) : maker.shape(kind);
    return caseOf(maker, std::vector(maker.random().chance(0.05) ? 40 : 2, shape));
}

Case touchingCase(ShapeMaker& maker) {
    Random& random = maker.random();
    const auto [first, second] = maker.kinds();
    const Geometry still = maker.onLattice(first);
    const Geometry moved = maker.onLattice(second);
    if (const auto* circle = std::get_if<Circle>(&still); circle && second == COLISA_CIRCLE) {
        const Vec2 step = random.among<Vec2>({{5, 0}, {0, -5}, {3, 4}, {-4, 3}, {-3, -4}});
        return caseOf(maker, {still, Circle{circle->center + step, 5 - circle->radius}});
    }
    const Aabb a = boundsOf(still);
    const Aabb b = boundsOf(moved);
    const auto along = [&](double Vec2::*axis) {
        return std::round(random.among({a.max.*axis - b.min.*axis, a.min.*axis - b.max.*axis,
                                        centerOf(a).*axis - centerOf(b).*axis}));
    };
    return caseOf(maker, {still, translated(moved, {along(&Vec2::x), along(&Vec2::y)})});
}

Case containmentCase(ShapeMaker& maker) {
    const auto [outer, inner] = maker.kinds();
    const Geometry large = scaled(maker.shape(outer), {0, 0}, {6, 6});
    const Geometry small = scaled(maker.shape(inner), {0, 0}, {0.25, 0.25});
    const Vec2 shift = maker.random().gaussian(maker.random().among({0.0, 0.5, 2.0}));
    return caseOf(maker, {large, translated(small, shift)});
}

Case crossingCase(ShapeMaker& maker) {
    Random& random = maker.random();
    const auto [first, second] = maker.kinds();
    const double angle = random.chance(0.3) ? 0 : random.uniform(0, 180);
    const Geometry bar = maker.shape(first, {5, random.uniform(0.1, 1)}, angle);
    const Vec2 half{5, random.uniform(0.1, 1)};
    const Geometry across = maker.shape(second, half, angle + random.among({90.0, 60.0, 125.0}));
    return caseOf(maker, {bar, translated(across, random.gaussian(1.5))});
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
    return caseOf(maker, {still, translated(moved, rotated(shift, unitAxis(angle)))});
}

Case variedPairCase(ShapeMaker& maker) {
    const auto [first, second] = maker.kinds();
    const Geometry one = maker.variedShape(first);
    const Geometry other = maker.variedShape(second);
    return caseOf(maker, maker.near(one, other));
}

Case anyHardCase(ShapeMaker& maker) {
    const auto make = maker.random().among(
        {pairOrCrowd, ordinaryCase, touchingCase, containmentCase, zeroSizeCase, equalCase});
    return make(maker);
}

Case atAnotherScale(Case trial, ShapeMaker& maker) {
    Random& random = maker.random();
    const WorkingRange range = maker.range();
    if (random.chance(0.3)) {
        const double far =
            std::pow(10, random.whole(range.leastDistanceExponent, range.mostDistanceExponent));
        return placed(std::move(trial), 1, random.among<Vec2>({{1, 1}, {-1, 0}, {0, -1}}) * far);
    }
    return placed(std::move(trial), std::pow(10, random.uniform(-1, 1) * range.mostScaleExponent),
                  {0, 0});
}

} // namespace colisa
