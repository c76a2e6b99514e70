// What does a ray hit first? These are the probes, and the kinds of case that break ray code.
#include "geometry/ray.hpp"
#include "questions/common_cases.hpp"
#include "questions/hits/hits.hpp"
#include "questions/probe_maker.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

Case rayCase(const ShapeMaker& maker, const Geometry& shape, Vec2 start, Vec2 end) {
    return {maker.chain(), numbered({shape}), {RayProbe{start, end}}};
}

Geometry rayTarget(ShapeMaker& maker) {
    const Geometry shape = maker.variedShape(maker.eitherKind());
    return translated(shape, maker.anywhere(5));
}

/// Half of them have only whole numbers, so that the ray lies exactly where it is aimed.
Geometry exactOrAnyTarget(ShapeMaker& maker) {
    return maker.random().chance(0.5) ? maker.onLattice(maker.eitherKind()) : rayTarget(maker);
}

Vec2 latticeStep(Random& random) {
    const Vec2 step{random.whole(-3, 3), random.whole(-3, 3)};
    return step == Vec2{0, 0} ? Vec2{1, 2} : step;
}

Case ordinaryRay(ShapeMaker& maker) {
    Random& random = maker.random();
    const Geometry shape = rayTarget(maker);
    const Vec2 aim = pivotOf(shape) + random.gaussian(0.2 + reachOf(shape) / 2);
    const Vec2 step = unitAxis(random.uniform(0, 360)) * (reachOf(shape) + 1);
    const double before = random.uniform(1, 3);
    return rayCase(maker, shape, aim - step * before, aim + step * random.uniform(-1, 3));
}

/// Along a side, which for a circle is any tangent; or just to one side of that.
Case rayAlongAnEdge(ShapeMaker& maker) {
    Random& random = maker.random();
    const Geometry shape = exactOrAnyTarget(maker);
    const Outline outline(viewOf(shape));
    const Segment edge = outline.edge(random.below(outline.edgeCount()));
    const Vec2 step = edge.a == edge.b ? latticeStep(random) : edge.b - edge.a;
    const double off = outline.radius() + (random.chance(0.5) ? 0 : maker.smallGap());
    const Vec2 through = edge.a + normalised(perpendicular(step)) * random.among({off, -off});
    const double before = random.whole(1, 2);
    return rayCase(maker, shape, through - step * before, through + step * random.whole(1, 3));
}

Case rayThroughAVertex(ShapeMaker& maker) {
    Random& random = maker.random();
    const Geometry shape = exactOrAnyTarget(maker);
    const Outline outline(viewOf(shape));
    const Vec2 vertex = outline.points()[random.below(outline.points().size())];
    const Vec2 inward = pivotOf(shape) - vertex;
    const Vec2 step = inward == Vec2{0, 0} || random.chance(0.6) ? latticeStep(random) : inward;
    const double before = random.whole(1, 4);
    return rayCase(maker, shape, vertex - step * before, vertex + step * random.whole(1, 4));
}

Case rayFromInside(ShapeMaker& maker) {
    Random& random = maker.random();
    const Geometry shape = rayTarget(maker);
    const Vec2 start =
        pivotOf(shape) + random.gaussian(random.among({0.0, 0.1, 0.3}) * reachOf(shape));
    const double reach = random.among({0.05, 1.0, 10.0});
    return rayCase(maker, shape, start, start + unitAxis(random.uniform(0, 360)) * reach);
}

/// A slab test divides by zero here, and multiplies that by zero if the ray is level with a side.
Case levelRay(ShapeMaker& maker) {
    Random& random = maker.random();
    const Geometry shape = exactOrAnyTarget(maker);
    const Aabb box = boundsOf(shape);
    const Vec2 through = random.among({box.min, box.max, centerOf(box), box.min - Vec2{1, 1},
                                       centerOf(box) + random.gaussian(1)});
    const Vec2 step = unitAxis(90 * random.whole(0, 3)) * 8;
    return rayCase(maker, shape, through - step, through + step);
}

/// It slips in through a long side, though a fixed epsilon would take it for parallel to that.
Case nearlyLevelRay(ShapeMaker& maker) {
    Random& random = maker.random();
    const Geometry shape = exactOrAnyTarget(maker);
    const Aabb box = boundsOf(shape);
    const double drop = std::pow(10, -random.uniform(2, 5));
    const bool isLevel = random.chance(0.5);
    const Vec2 through =
        isLevel ? Vec2{centerOf(box).x, box.max.y} : Vec2{box.max.x, centerOf(box).y};
    const Vec2 step = isLevel ? Vec2{sizeOf(box).x, -drop} : Vec2{-drop, sizeOf(box).y};
    return rayCase(maker, shape, through - step, through + step);
}

Case rayOfNoLength(ShapeMaker& maker) {
    const Geometry shape = rayTarget(maker);
    const Vec2 place = pivotOf(shape) + maker.random().gaussian(0.2 + reachOf(shape));
    return rayCase(maker, shape, place, place);
}

/// It ends just short of the shape or just in it; or, turned round, starts there and leaves.
Case rayThatEndsNear(ShapeMaker& maker) {
    Case trial = ordinaryRay(maker);
    auto& [start, end] = std::get<RayProbe>(trial.probes[0]);
    const Vec2 far = start + (end - start) * 4;
    if (const auto hit = rayHit(Outline(viewOf(trial.shapes[0].geometry)), {start, far});
        hit && hit->t > 0) {
        end = start + (far - start) * hit->t + normalised(far - start) * maker.smallGap();
    }
    if (maker.random().chance(0.3)) {
        std::swap(start, end);
    }
    return trial;
}

Case raysInACrowd(ShapeMaker& maker) {
    Random& random = maker.random();
    const std::size_t count = random.chance(0.7) ? 2 + random.below(30) : 100 + random.below(200);
    Case trial{maker.chain(), numbered(maker.crowd(count, random.among({8.0, 40.0})))};
    const double reach = magnitude(boundsOf(trial)) + 1;
    for (int ray = 0; ray < 12; ++ray) {
        const Vec2 start = maker.anywhere(reach);
        const Vec2 end = maker.anywhere(reach);
        trial.probes.emplace_back(RayProbe{start, ray % 4 == 0 ? Vec2{end.x, start.y} : end});
    }
    return random.chance(0.2) ? atAnotherScale(trial, maker) : trial;
}

class RaysQuestion : public HitsQuestion<Ray> {
    const char* key() const override { return "rays"; }
    Message title() const override { return Message::tr("Rays"); }
    bool accepts(const Probe& probe) const override {
        return std::holds_alternative<RayProbe>(probe);
    }

    std::vector<Probe> makeProbes(ProbeMaker& maker, std::size_t count) const override {
        return ProbeMaker::many(count, [&] {
            const Vec2 start = maker.placeNearAShape();
            return RayProbe{start, start + maker.moveOfUpTo(30)};
        });
    }

    std::optional<Probe> probeToMap(const Shape& swept, Vec2 /*move*/) const override {
        const Outline line(viewOf(swept.geometry));
        return RayProbe{line.points().front(), line.points().back()};
    }

    std::vector<Attack> ownAttacks() const override {
        const auto rescaled = [](ShapeMaker& maker) {
            return atAnotherScale(ordinaryRay(maker), maker);
        };
        return {{"rays", Message::tr("rays"), 200, ordinaryRay},
                {"rays-along", Message::tr("rays along an edge"), 120, rayAlongAnEdge},
                {"rays-vertex", Message::tr("rays through a vertex"), 150, rayThroughAVertex},
                {"rays-inside", Message::tr("rays from inside"), 80, rayFromInside},
                {"rays-level", Message::tr("level and upright rays"), 120, levelRay},
                {"rays-zero", Message::tr("rays of no length"), 40, rayOfNoLength},
                {"rays-short", Message::tr("rays that end just short"), 150, rayThatEndsNear},
                {"rays-crowds", Message::tr("rays in crowds"), 20, raysInACrowd},
                {"rays-scales", Message::tr("rays at other scales"), 120, rescaled},
                {"rays-nearly-level", Message::tr("nearly level rays"), 80, nearlyLevelRay}};
    }
};

} // namespace

const Question& raysQuestion() {
    static const RaysQuestion question;
    return question;
}

} // namespace colisa
