// The kinds of case that break code which finds pairs.
#include "questions/pairs/pairs.hpp"

#include "questions/common_cases.hpp"
#include "runner/host/chain_text.hpp"
#include "scene/motion.hpp"
#include "scene/transform.hpp"

namespace colisa {
namespace {

Case windingCase(ShapeMaker& maker) {
    Random& random = maker.random();
    Geometry ring = scaled(maker.shape(COLISA_POLYGON), {0, 0}, {3, 3});
    std::vector<Vec2>& points = *pointsOf(ring);
    if (random.chance(0.3)) {
        points.push_back(random.chance(0.5) ? points.front() : points.back());
    }
    const Geometry other = scaled(maker.shape(maker.kind()), {0, 0}, {0.4, 0.4});
    return caseOf(maker, random.chance(0.5) ? maker.near(ring, other) : maker.grazing(ring, other));
}

Case angleCase(ShapeMaker& maker) {
    Random& random = maker.random();
    const auto slanted = [&](std::uint32_t kind) {
        const double quadrant = 90 * random.whole(-8, 8);
        const double angle = quadrant + random.among({0.0, 30.0, 45.0, random.uniform(0, 90)});
        const Vec2 half{random.uniform(2, 4), random.uniform(0.2, 1)};
        return maker.shape(kind, half, angle);
    };
    const auto [first, second] = maker.kinds();
    const Geometry still = slanted(random.chance(0.4) ? COLISA_OBB : first);
    const Geometry moved = slanted(second);
    return caseOf(maker,
                  random.chance(0.5) ? maker.near(still, moved) : maker.grazing(still, moved));
}

Case scaledCase(ShapeMaker& maker, double sign) {
    const double scale =
        std::pow(10, sign * maker.random().whole(3, maker.range().mostScaleExponent));
    return placed(pairOrCrowd(maker), scale, {0, 0});
}

/// Between the ordinary and the tiny, where a product of two or of four lengths first falls below
/// a fixed epsilon. Segments that cross are what such a test takes for parallel.
Case middleScaleCase(ShapeMaker& maker) {
    Random& random = maker.random();
    Case trial = random.chance(0.6) ? crossingCase(maker) : ordinaryCase(maker);
    for (Shape& shape : trial.shapes) {
        if (kindOf(shape.geometry) == COLISA_POLYLINE && random.chance(0.7)) {
            const Vec2 middle = pivotOf(shape.geometry);
            const Vec2 arm = unitAxis(random.uniform(0, 180)) * reachOf(shape.geometry);
            shape.geometry = Polyline{{middle - arm, middle + arm}};
        }
    }
    const double exponent = random.chance(0.85) ? random.uniform(-6, -1) : random.uniform(1, 3);
    return placed(trial, std::pow(10, exponent), {0, 0});
}

/// Code that keeps corners in a fixed array fails at its size, whatever that is.
Case manyCornersCase(ShapeMaker& maker, std::size_t& turn) {
    Random& random = maker.random();
    const double usual = random.chance(0.6) ? random.whole(9, 24) : random.whole(25, 70);
    const Geometry ring = maker.polygon(turn++ % 50 == 49 ? mostCornersChecked : usual);
    const Geometry other = maker.shape(maker.kind());
    return caseOf(maker, random.chance(0.3) ? maker.near(ring, other) : maker.grazing(ring, other));
}

/// Something in a polygon's hole, or just touching the hole's edge from within.
Case holeCase(ShapeMaker& maker) {
    const Geometry holed = scaled(maker.withAHole(maker.shape(COLISA_POLYGON)), {0, 0}, {6, 6});
    const Geometry small = scaled(maker.shape(maker.kind()), {0, 0}, {0.3, 0.3});
    return caseOf(maker, {holed, translated(small, maker.random().gaussian(1.5))});
}

Case distantCase(ShapeMaker& maker) {
    Random& random = maker.random();
    const WorkingRange range = maker.range();
    const double far =
        std::pow(10, random.whole(range.leastDistanceExponent, range.mostDistanceExponent));
    const Vec2 shift = random.among<Vec2>({{1, 1}, {-1, 0}, {0, 1}, {1, -1}, {-1, -1}}) * far;
    Case trial = placed(pairOrCrowd(maker), 1, shift);
    if (random.chance(0.1)) { // a second group, at the origin
        for (Shape shape : smallCrowd(maker).shapes) {
            shape.id += 1000;
            trial.shapes.push_back(shape);
        }
    }
    return trial;
}

Case crowdCase(ShapeMaker& maker) {
    Random& random = maker.random();
    std::vector<Geometry> shapes =
        maker.crowd(20 + random.below(100), random.among({0.05, 4.0, 30.0}));
    const std::size_t layout = random.below(5);
    for (std::size_t index = 0; index < shapes.size(); ++index) {
        Geometry& shape = shapes[index];
        const std::size_t row = index / 8;
        const Vec2 cell{static_cast<double>(index % 8) - 4, static_cast<double>(row) - 4};
        if (layout == 0) { // tiles, with their sides on any split line
            shape = Aabb{cell, cell + Vec2{1, 1}};
        } else if (layout == 1) { // one line
            shape = translated(shape, Vec2{0, static_cast<double>(index)} - pivotOf(shape));
        } else if (layout == 2) { // every size
            const double scale = std::pow(10, random.uniform(-1.5, 1));
            shape = scaled(shape, pivotOf(shape), {scale, scale});
        }
    }
    return caseOf(maker, shapes);
}

Case countCase(ShapeMaker& maker, std::size_t& turn) {
    const std::array<std::size_t, 10> counts{0, 1, 2, 3, 17, 33, 65, 129, 300, 1500};
    return caseOf(maker, maker.crowd(counts.at(turn++ % counts.size()), 12));
}

Case shuffledCase(ShapeMaker& maker) {
    Case trial = smallCrowd(maker);
    for (std::size_t index = 0; index < trial.shapes.size(); ++index) {
        trial.shapes[index].id = trial.shapes[index].id * 1000 + 5'000'000'000;
        std::swap(trial.shapes[index], trial.shapes[maker.random().below(index + 1)]);
    }
    if (maker.random().chance(0.3)) {
        std::ranges::stable_sort(trial.shapes, [](const Shape& a, const Shape& b) {
            return boundsOf(a.geometry).min.x > boundsOf(b.geometry).min.x;
        });
    }
    return trial;
}

Case layeredCase(ShapeMaker& maker) {
    Case trial = smallCrowd(maker);
    for (Shape& shape : trial.shapes) {
        shape.isStatic = maker.random().chance(0.4);
        shape.layer = maker.random().chance(0.3) ? Case::ghostLayer : "";
    }
    return trial;
}

Case repeatedCase(ShapeMaker& maker) {
    Case trial = pairOrCrowd(maker);
    trial.runs = 4;
    return trial;
}

Case movingCase(ShapeMaker& maker) {
    Random& random = maker.random();
    Case trial = random.chance(0.3) ? layeredCase(maker) : smallCrowd(maker);
    const double share = random.among({0.05, 0.3, 1.0});
    for (Shape& shape : trial.shapes) {
        if (!shape.isStatic && random.chance(share)) {
            shape.velocity = random.gaussian(random.among({0.05, 0.5, 3.0}) * framesPerSecond);
            shape.spin = kindOf(shape.geometry) == COLISA_OBB ? random.uniform(-900, 900) : 0;
        }
    }
    trial.frames = 6;
    return trial;
}

/// Shapes come and go. Some ids are used again: at once or later, in the same place or far away,
/// and for the same shape or for another.
Case birthsAndDeathsCase(ShapeMaker& maker) {
    Random& random = maker.random();
    Case trial = movingCase(maker);
    trial.frames = 8;
    const double share = random.among({0.1, 0.4, 1.0});
    const auto frameAfter = [&](std::uint32_t frame) {
        return frame + 1 + static_cast<std::uint32_t>(random.below(trial.frames - 1));
    };
    const std::vector<Shape> crowd = trial.shapes;
    ShapeId lastId = std::ranges::max(crowd, {}, &Shape::id).id;
    for (const Shape& shape : crowd) {
        const std::uint32_t first = random.chance(share / 2) ? frameAfter(0) : 0;
        std::uint32_t end = random.chance(share) ? frameAfter(first) : trial.frames;
        trial.lives[shape.id] = {shape.id, first, end};
        while (end < trial.frames && random.chance(0.7)) {
            const Shape& other = crowd[random.below(crowd.size())];
            Shape heir = random.chance(0.3) ? other : shape;
            heir.id = ++lastId;
            if (random.chance(0.8)) {
                const Vec2 place = pivotOf(other.geometry) + random.gaussian(1);
                heir.geometry = translated(heir.geometry, place - pivotOf(heir.geometry));
            }
            const std::uint32_t born = end + (random.chance(0.6) ? 0 : 1);
            end = frameAfter(born);
            trial.lives[heir.id] = {shape.id, born, end};
            trial.shapes.push_back(std::move(heir));
        }
    }
    return trial;
}

Case reusedCase(ShapeMaker& maker) {
    Case trial = smallCrowd(maker);
    trial.before = maker.random().chance(0.5) ? smallCrowd(maker).shapes
                                              : numbered(maker.crowd(trial.shapes.size(), 8));
    return trial;
}

/// Near the defaults, since the ends of a range may be slow without being wrong.
Case parameterCase(ShapeMaker& maker) {
    Case trial = maker.random().chance(0.5) ? crowdCase(maker) : smallCrowd(maker);
    std::vector<LinkText> texts = parseChain(trial.chain.text);
    for (std::size_t index = 0; index < texts.size(); ++index) {
        Link& link = trial.chain.links[index];
        auto& given = texts[index].parameters;
        for (std::size_t place = 0; place < link.values.size(); ++place) {
            const ParameterInfo& parameter = link.detector.parameters[place];
            if (std::ranges::none_of(
                    given, [&](const auto& entry) { return entry.first == parameter.name; })) {
                const double value =
                    parameter.initial * maker.random().among({0.125, 0.5, 2.0, 4.0});
                link.values[place] = std::clamp(parameter.whole ? std::round(value) : value,
                                                parameter.least, parameter.most);
                given.emplace_back(parameter.name, formatNumber(link.values[place]));
            }
        }
    }
    trial.chain.text = chainText(texts);
    return trial;
}

} // namespace

std::vector<Attack> pairAttacks(const Chain& chain, const Chain* index) {
    const bool takesZeroSizes = Conventions(chain).limits().zeroSizes;
    std::vector<Attack> attacks{
        {"ordinary", Message::tr("ordinary pairs"), 500, ordinaryCase},
        {"touching", Message::tr("exact touching"), 300, touchingCase},
        {"containment", Message::tr("one inside another"), 200, containmentCase},
        {"crossing", Message::tr("crossing with no corner inside"), 200, crossingCase},
        {"zero-sizes", takesZeroSizes ? Message::tr("zero sizes") : Message::tr("thin shapes"), 400,
         zeroSizeCase},
        {"equal", Message::tr("equal shapes"), 100, equalCase},
        {"windings", Message::tr("both windings"), 200, windingCase},
        {"angles", Message::tr("every quadrant of angle"), 300, angleCase},
        {"crowds", Message::tr("crowds"), 24, crowdCase},
        {"counts", Message::tr("from no shapes to many"), 10,
         [turn = std::size_t{0}](ShapeMaker& maker) mutable { return countCase(maker, turn); }},
        {"shuffled", Message::tr("shuffled order and ids"), 24, shuffledCase},
        {"layers", Message::tr("static shapes and layers"), 24, layeredCase},
        {"repeats", Message::tr("repeated runs"), 40, repeatedCase},
        {"frames", Message::tr("reuse across frames"), 24, movingCase},
        {"reuse", Message::tr("reuse on another scene"), 24, reusedCase},
        {"tiny", Message::tr("tiny scenes"), 150,
         [](ShapeMaker& maker) { return scaledCase(maker, -1); }},
        {"distant", Message::tr("distant scenes"), 150, distantCase},
        {"huge", Message::tr("huge scenes"), 150,
         [](ShapeMaker& maker) { return scaledCase(maker, 1); }},
        {"middle-scales", Message::tr("middle scales"), 300, middleScaleCase, 1001},
        {"corners", Message::tr("many corners"), 150,
         [turn = std::size_t{0}](ShapeMaker& maker) mutable {
             return manyCornersCase(maker, turn);
         },
         1002}};

    if (Conventions(chain).limits().holes) {
        attacks.push_back({"holes", Message::tr("polygons with holes"), 200, holeCase, 1003});
    }

    if (chain.offers(COLISA_UPDATES) || chain.offers(COLISA_UPDATES_2)) {
        attacks.push_back({"births", Message::tr("shapes that come, go and jump"), 60,
                           birthsAndDeathsCase, 1004});
    }

    // Behind an index, `filter` is called even if there is a `find`, with pairs either way round.
    if (index && chain.links.front().detector.filters) {
        Chain longer = chain;
        longer.text = index->text + "+" + chain.text;
        longer.links.insert(longer.links.begin(), index->links.begin(), index->links.end());
        attacks.push_back(
            {"later-link", Message::tr("as a later link"), 16, [longer](ShapeMaker& maker) {
                 return Case{longer, crowdCase(maker).shapes};
             }});
    }
    if (std::ranges::any_of(chain.links, [](const Link& link) { return !link.values.empty(); })) {
        attacks.push_back({"parameters", Message::tr("other parameters"), 24, parameterCase});
    }
    if (chain.offers(COLISA_THREADS)) {
        attacks.push_back({"threads", Message::tr("several threads"), 12, [](ShapeMaker& maker) {
                               Case trial =
                                   caseOf(maker, maker.crowd(1 + maker.random().below(1500), 8));
                               trial.chain.threads = 4;
                               return trial;
                           }});
    }
    return attacks;
}

} // namespace colisa
