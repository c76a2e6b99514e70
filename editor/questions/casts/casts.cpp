// How far can a shape travel? These are the probes, and the kinds of case that break such code.
#include "geometry/cast.hpp"
#include "questions/common_cases.hpp"
#include "questions/hits/hits.hpp"
#include "questions/probe_maker.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

/// Makes the case a cast of its first shape by `move`. The shape is moved back first, so that it
/// reaches its present place at the fraction `t` of the move.
Case castTo(Case trial, Vec2 move, double t) {
    Geometry& mover = trial.shapes[0].geometry;
    mover = translated(mover, move * -t);
    trial.probes = {CastProbe{trial.shapes[0].id, move}};
    return trial;
}

Vec2 longMove(Random& random) {
    const double reach = random.uniform(6, 20);
    return unitAxis(random.uniform(0, 360)) * reach;
}

Case ordinaryCast(ShapeMaker& maker) {
    const Vec2 move = longMove(maker.random());
    const double t = maker.random().uniform(0.3, 1.1);
    return castTo(variedPairCase(maker), move, t);
}

Vec2 wholeMove(Random& random) {
    return random.among<Vec2>({{8, 0}, {0, 8}, {8, 8}, {8, 4}, {-4, 8}}) *
           random.among({1.0, -1.0});
}

/// On whole numbers, so that faces meet flat and corners meet exactly.
Case parallelCast(ShapeMaker& maker) {
    const Vec2 move = wholeMove(maker.random());
    const double t = maker.random().among({0.5, 0.75, 1.0});
    return castTo(touchingCase(maker), move, t);
}

/// The mover starts out touching the other shape, and then presses into it, slides along it or
/// leaves it.
Case castThatStartsTouching(ShapeMaker& maker) {
    Random& random = maker.random();
    if (random.chance(0.5)) {
        const Vec2 move = wholeMove(random);
        return castTo(touchingCase(maker), move, 0);
    }
    const auto [first, second] = maker.kinds();
    const Geometry mover = maker.shape(first);
    const Geometry still = maker.shape(second);
    const Vec2 move = longMove(random);
    return castTo({maker.chain(), numbered(maker.grazing(mover, still))}, move, 0);
}

Case castThatStartsInside(ShapeMaker& maker) {
    Random& random = maker.random();
    const Vec2 move = longMove(random) * random.among({0.0, 0.01, 1.0});
    return castTo(random.among({containmentCase, crossingCase, variedPairCase})(maker), move, 0);
}

/// An ordinary cast, with the mover put where it hits, and that hit. There is no hit if it misses,
/// or if it starts out overlapping.
std::pair<Case, std::optional<Hit>> castAtItsHit(ShapeMaker& maker, Vec2 move) {
    Case trial = castTo(variedPairCase(maker), move, 1);
    Geometry& mover = trial.shapes[0].geometry;
    const std::optional<Hit> hit =
        castHit(Outline(viewOf(mover)), Outline(viewOf(trial.shapes[1].geometry)), move);
    mover = translated(mover, move * (hit ? hit->t : 0));
    return {trial, hit && hit->t > 0 ? hit : std::nullopt};
}

/// It goes by at a right angle to the normal, just clear or just not.
Case grazingCast(ShapeMaker& maker) {
    const Vec2 move = longMove(maker.random());
    auto [trial, hit] = castAtItsHit(maker, move);
    const Vec2 normal = hit ? hit->normal : normalised(move);
    trial.shapes[0].geometry = translated(trial.shapes[0].geometry, normal * maker.smallGap());
    return castTo(trial, perpendicular(normal) * length(move), 0.5);
}

Case castThatEndsNear(ShapeMaker& maker) {
    const Vec2 move = longMove(maker.random());
    const Case trial = castAtItsHit(maker, move).first;
    return castTo(trial, move, 1 + maker.smallGap() / length(move));
}

Case castsInACrowd(ShapeMaker& maker) {
    Random& random = maker.random();
    const std::size_t count = random.chance(0.7) ? 2 + random.below(30) : 100 + random.below(200);
    Case trial{maker.chain(), numbered(maker.crowd(count, random.among({40.0, 150.0})))};
    for (int cast = 0; cast < 8; ++cast) {
        const ShapeId mover = trial.shapes[random.below(trial.shapes.size())].id;
        trial.probes.emplace_back(
            CastProbe{mover, (cast % 4 == 0 ? wholeMove(random) : longMove(random)) * 2});
    }
    return random.chance(0.2) ? atAnotherScale(trial, maker) : trial;
}

class CastsQuestion : public HitsQuestion<Cast> {
    const char* key() const override { return "casts"; }
    Message title() const override { return Message::tr("Casts"); }
    bool accepts(const Probe& probe) const override {
        return std::holds_alternative<CastProbe>(probe);
    }

    /// Static shapes are seldom cast, where there are others.
    std::vector<Probe> makeProbes(ProbeMaker& maker, std::size_t count) const override {
        const FlatScene& shapes = maker.frame().shapes();
        const colisa_scene flat = shapes.view();
        return ProbeMaker::many(count, [&] {
            std::uint32_t mover = maker.anyShape();
            for (int tries = 0; tries < 8 && Shapes(flat).isStatic(mover); ++tries) {
                mover = maker.anyShape();
            }
            return CastProbe{shapes.id(mover), maker.moveOfUpTo(8)};
        });
    }

    std::optional<Probe> probeToMap(const Shape& swept, Vec2 move) const override {
        return CastProbe{swept.id, move};
    }

    std::vector<Attack> ownAttacks() const override {
        const auto rescaled = [](ShapeMaker& maker) {
            return atAnotherScale(ordinaryCast(maker), maker);
        };
        return {
            {"casts", Message::tr("casts"), 200, ordinaryCast},
            {"casts-parallel", Message::tr("casts onto parallel faces"), 120, parallelCast},
            {"casts-touching", Message::tr("casts that start touching"), 150,
             castThatStartsTouching},
            {"casts-inside", Message::tr("casts that start overlapping"), 80, castThatStartsInside},
            {"casts-graze", Message::tr("casts that graze"), 120, grazingCast},
            {"casts-short", Message::tr("casts that end just short"), 100, castThatEndsNear},
            {"casts-crowds", Message::tr("casts in crowds"), 16, castsInACrowd},
            {"casts-scales", Message::tr("casts at other scales"), 100, rescaled}};
    }
};

} // namespace

const Question& castsQuestion() {
    static const CastsQuestion question;
    return question;
}

} // namespace colisa
