#include "trials.hpp"

#include "geometry/cast.hpp"
#include "geometry/contact.hpp"
#include "geometry/distance.hpp"
#include "geometry/overlap.hpp"

#include <colisa/world.hpp>

#include <map>
#include <random>
#include <set>
#include <stdexcept>

#define EXPECT(condition) expect(condition, #condition, __LINE__)

namespace colisa::test {
namespace {

void expect(bool holds, const char* text, int line) {
    if (!holds) {
        throw std::runtime_error(std::string(text) + ", on line " + std::to_string(line));
    }
}

using NumberPairs = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

template <class Pairs>
NumberPairs inOrder(const Pairs& pairs) {
    NumberPairs all;
    for (const colisa_pair pair : pairs) {
        all.emplace_back(pair.a, pair.b);
    }
    std::ranges::sort(all);
    return all;
}

/// A shape as the trial itself keeps it: points and a radius, as they were added and as they stand.
struct KeptShape {
    std::uint32_t kind = 0;
    std::vector<Vec2> added, points;
    double radius = 0;
    colisa_filter filter{};
    std::vector<std::vector<Vec2>> hole{};

    ShapeView view() const {
        if (kind == COLISA_CIRCLE || kind == COLISA_CAPSULE) {
            return Capsule{points.front(), points.back(), radius};
        }
        return kind == COLISA_POLYLINE ? ShapeView(PolylineView{points})
                                       : PolygonView{points, hole};
    }
};

/// Changes a world at random, and holds its answers against the plain geometry, shape by shape.
class RandomGame {
public:
    RandomGame(std::uint32_t layers, double offset)
        : m_engine(layers), m_layers(layers), m_offset(offset), m_tolerance(1e-9 + offset * 1e-12) {
    }

    void play(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            for (std::uint32_t rule = 0; rule < m_layers * 4 && frame % 20 == 0; ++rule) {
                setRule(below(m_layers), below(m_layers), below(3) > 0);
            }
            for (std::uint32_t count = frame % 25 == 0 ? 200 : below(6); count > 0; --count) {
                add();
            }
            changeSome(std::array{2U, 10U, 0U, 95U, 1U}[frame / 3 % 5], frame % 25 == 24 ? 70 : 1);
            checkQuestions();
            if (frame % 7 != 6) {
                checkPairs();
            }
        }
        EXPECT(m_pairsSeen > 500 && m_hitsSeen > 100);
    }

private:
    std::uint32_t below(std::size_t count) {
        return static_cast<std::uint32_t>(m_engine() % count);
    }
    double upTo(double most) { return most * static_cast<double>(m_engine() >> 11U) * 0x1p-53; }
    Vec2 step(double most) { return {upTo(2 * most) - most, upTo(2 * most) - most}; }
    Vec2 anywhere() { return step(20) + Vec2{m_offset, m_offset}; }
    std::uint32_t anyShape() { return std::next(m_shapes.begin(), below(m_shapes.size()))->first; }

    void setRule(std::uint32_t a, std::uint32_t b, bool ignores) {
        EXPECT(m_world.ignore(a, b, ignores) == COLISA_OK);
        m_ignores[{a, b}] = m_ignores[{b, a}] = ignores;
    }

    /// Round the origin. A long one is concave, and some short ones are.
    std::vector<Vec2> ring(std::uint32_t count, double size) {
        std::vector<Vec2> points;
        const bool isDented = count > 20 || below(4) == 0;
        for (std::uint32_t point = 0; point < count; ++point) {
            const double radius = isDented ? size * (0.6 + upTo(0.4)) : size;
            points.push_back(unitAxis((point + upTo(0.4)) * 360 / count) * radius);
        }
        if (below(2) == 0) {
            std::ranges::reverse(points);
        }
        return points;
    }

    std::uint32_t addPolygon(KeptShape& shape) {
        shape.added = ring(below(8) == 0 ? 40 : 3 + below(14), 0.5 + upTo(1));
        if (shape.added.size() < 40) {
            return *m_world.addPolygon(shape.added, shape.filter);
        }
        const std::vector<Vec2> hole = ring(4, 0.25);
        shape.added.insert(shape.added.end(), hole.begin(), hole.end());
        const std::array sizes{40U, 4U};
        std::uint32_t number = 0;
        EXPECT(colisa_world_add_polygon(m_world.get(), shape.added.data(), sizes.data(), 2,
                                        shape.filter, &number) == COLISA_OK);
        return number;
    }

    void add() {
        KeptShape shape;
        shape.kind = std::array{COLISA_AABB,    COLISA_CIRCLE,  COLISA_CAPSULE,
                                COLISA_POLYGON, COLISA_POLYGON, COLISA_POLYLINE}[below(6)];
        shape.filter = {below(m_layers), below(2)};
        const Vec2 a = step(1);
        const Vec2 b = shape.kind == COLISA_CIRCLE ? a : a + Vec2{0.1 + upTo(1), 0.1 + upTo(1)};
        shape.added = {a, b};
        std::uint32_t number = 0;
        if (shape.kind == COLISA_AABB) {
            shape.added = {a, {b.x, a.y}, b, {a.x, b.y}};
            number = *m_world.addBox(a, b, shape.filter);
        } else if (shape.kind == COLISA_POLYGON) {
            number = addPolygon(shape);
        } else if (shape.kind == COLISA_POLYLINE) {
            shape.added = ring(2 + below(4), 1.5);
            number = *m_world.addPolyline(shape.added, shape.filter);
        } else {
            shape.radius = 0.1 + upTo(0.8);
            number = shape.kind == COLISA_CIRCLE
                         ? *m_world.addCircle(a, shape.radius, shape.filter)
                         : *m_world.addCapsule(a, b, shape.radius, shape.filter);
        }
        EXPECT(m_shapes.emplace(number, shape).second);
        move(number);
    }

    void move(std::uint32_t number) {
        const Vec2 position = anywhere();
        const double degrees = below(2) == 0 ? 0 : upTo(360);
        EXPECT(m_world.move(number, position, degrees) == COLISA_OK);
        KeptShape& shape = m_shapes.at(number);
        shape.points.clear();
        for (const Vec2 point : shape.added) {
            shape.points.push_back(position + rotated(point, unitAxis(degrees)));
        }
        if (shape.points.size() > 40) {
            shape.hole = {{shape.points.begin() + 40, shape.points.end()}};
            shape.points.resize(40);
        }
    }

    /// Questions come between the changes too, as from a game that moves one actor at a time.
    void changeSome(std::uint32_t percentMoved, std::uint32_t percentRemoved) {
        for (auto next = m_shapes.begin(); next != m_shapes.end();) {
            const std::uint32_t number = next->first;
            const bool isStatic = (next++)->second.filter.flags != 0;
            if (below(100) < percentRemoved) {
                EXPECT(m_world.remove(number) == COLISA_OK);
                m_shapes.erase(number);
            } else if (below(isStatic ? 2000 : 100) < percentMoved) {
                move(number);
            }
            if (below(100) == 0) {
                checkQuestions();
            }
        }
    }

    bool isIgnored(std::uint32_t layer, const KeptShape& shape) {
        return m_ignores[{layer, shape.filter.layer}];
    }

    void checkPairs() {
        NumberPairs expected;
        std::vector<Aabb> boxes(m_shapes.rbegin()->first + 1);
        for (const auto& [b, second] : m_shapes) {
            boxes[b] = bounds(second.view());
            for (auto first = m_shapes.begin(); first->first < b; ++first) {
                const auto& [a, shape] = *first;
                if (overlap(boxes[a], boxes[b]) &&
                    (shape.filter.flags & second.filter.flags) == 0 &&
                    !isIgnored(shape.filter.layer, second) &&
                    overlap(shape.view(), second.view())) {
                    expected.emplace_back(a, b);
                }
            }
        }
        std::ranges::sort(expected);
        EXPECT(inOrder(*m_world.pairs()) == expected);
        m_pairsSeen += expected.size();
        for (std::size_t index = 0; index < expected.size(); index += 5) {
            checkMeasures(expected[index].first, expected[index].second);
        }
    }

    void checkMeasures(std::uint32_t a, std::uint32_t b) {
        const Outline first(m_shapes.at(a).view());
        const Outline second(m_shapes.at(b).view());
        EXPECT(std::abs(m_world.distance(a, b)->distance -
                        distanceBetween(first, second).distance) < m_tolerance);
        const std::optional<OwnContact> contact = contactBetween(first, second);
        const double leeway = first.convexCore() && second.convexCore() ? m_tolerance : 0.02;
        EXPECT(std::abs(m_world.contact(a, b)->depth - (contact ? contact->depth : -1)) < leeway);
    }

    template <class HitOn>
    void checkHit(const colisa_world_hit& found, const HitOn& hitOn) {
        double first = 1;
        for (const auto& [number, shape] : m_shapes) {
            const std::optional<Hit> hit = hitOn(number, shape);
            first = hit ? std::min(first, hit->t) : first;
            EXPECT(number != found.shape ||
                   (hit && length(hit->normal - found.normal) < 1e3 * m_tolerance));
        }
        EXPECT(std::abs(found.t - first) < m_tolerance &&
               (first < 1) == (found.shape != COLISA_NO_SHAPE));
        m_hitsSeen += first > 0 && first < 1 ? 1 : 0;
    }

    void checkQuestions() {
        const std::uint32_t layer = below(2) == 0 ? COLISA_NO_LAYER : below(m_layers);
        const Vec2 start = anywhere();
        const Vec2 move = step(15);
        checkHit(*m_world.ray(start, start + move, layer), [&](std::uint32_t,
                                                               const KeptShape& shape) {
            return isIgnored(layer, shape) ? std::nullopt
                                           : rayHit(Outline(shape.view()), {start, start + move});
        });
        const std::uint32_t mover = anyShape();
        const KeptShape& moving = m_shapes.at(mover);
        checkHit(*m_world.cast(mover, move), [&](std::uint32_t number, const KeptShape& shape) {
            return number == mover || isIgnored(moving.filter.layer, shape)
                       ? std::nullopt
                       : castHit(Outline(moving.view()), Outline(shape.view()), move);
        });
        const Aabb box = spanning(start, start + move);
        std::vector<std::uint32_t> inBox;
        for (const auto& [number, shape] : m_shapes) {
            if (!isIgnored(layer, shape) && overlap(ShapeView(box), shape.view())) {
                inBox.push_back(number);
            }
        }
        EXPECT(std::ranges::equal(*m_world.region(box.min, box.max, layer), inBox));
        if (const std::uint32_t other = anyShape(); other != mover) {
            checkMeasures(mover, other);
        }
    }

    std::mt19937_64 m_engine;
    std::uint32_t m_layers;
    double m_offset;
    double m_tolerance;
    CollisionWorld m_world;
    std::map<std::uint32_t, KeptShape> m_shapes;
    std::map<std::pair<std::uint32_t, std::uint32_t>, bool> m_ignores;
    std::size_t m_pairsSeen = 0;
    std::size_t m_hitsSeen = 0;
};

void anActorSlidesOnTilesAndStopsAtAWall() {
    CollisionWorld world;
    EXPECT(world.pairs()->size() == 0 && world.ray({0, 0}, {1, 1})->shape == COLISA_NO_SHAPE);
    for (int tile = 0; tile < 10; ++tile) {
        const double x = 16 * tile;
        EXPECT(static_cast<bool>(world.addBox({x, -16}, {x + 16, 0}, {0, COLISA_STATIC})));
    }
    const std::uint32_t wall = *world.addBox({100, 0}, {116, 64}, {0, COLISA_STATIC});
    const std::uint32_t actor = *world.addBox({-4, 0}, {4, 20});
    EXPECT(world.move(actor, {16, 0}) == COLISA_OK);
    EXPECT((inOrder(*world.pairs()) == NumberPairs{{0, actor}, {1, actor}}));
    const colisa_world_hit hit = *world.cast(actor, {160, 0});
    EXPECT((hit.shape == wall && hit.t == 0.5 && hit.normal == Vec2{-1, 0}));
    const colisa_world_hit down = *world.cast(actor, {0, -5});
    EXPECT((down.shape == 0 && down.t == 0 && down.normal == Vec2{0, 1}));
    EXPECT(world.cast(actor, {0, 5})->shape == COLISA_NO_SHAPE);
    for (const double way : {-1, 1}) { // at a seam, and landing on one
        for (const Vec2 above : {Vec2{0, 0}, Vec2{way, 1}}) {
            EXPECT(world.move(actor, Vec2{32 + 4 * way, 0} + above) == COLISA_OK);
            EXPECT(
                (world.cast(actor, {-2 * way, above.y > 0 ? -2.0 : -1.0})->normal == Vec2{0, 1}));
        }
    }
    EXPECT(world.move(actor, {16, 0}) == COLISA_OK);
    EXPECT(world.distance(actor, wall)->distance == 80);
    EXPECT(world.contact(0, actor)->depth == 0 && world.contact(wall, actor)->depth == -1);
}

void badArgumentsAreRefusedAndChangeNothing() {
    CollisionWorld world;
    const std::uint32_t kept = *world.addCircle({0, 0}, 1);
    const std::uint32_t gone = *world.addCircle({0, 0}, 1);
    EXPECT(world.remove(gone) == COLISA_OK && world.remove(gone) == COLISA_BAD_SHAPE);
    EXPECT(world.addCircle({NAN, 0}, 1).error == COLISA_BAD_NUMBER);
    EXPECT(world.addCapsule({0, 0}, {0, 2e30}, 1).error == COLISA_BAD_NUMBER);
    EXPECT(world.addCircle({0, 0}, -1).error == COLISA_BAD_SIZE);
    EXPECT(world.addBox({0, 1}, {1, 0}).error == COLISA_BAD_SIZE);
    EXPECT(world.addPolyline({}).error == COLISA_BAD_SIZE);
    EXPECT(world.addPolygon({{0, 0}, {1, 1}, {1, 0}, {0, 1}}).error == COLISA_BAD_POLYGON);
    EXPECT(world.addCircle({0, 0}, 1, {COLISA_LAYER_COUNT, 0}).error == COLISA_BAD_FILTER);
    EXPECT(world.addCircle({0, 0}, 1, {0, 2}).error == COLISA_BAD_FILTER);
    EXPECT(world.ignore(0, COLISA_NO_LAYER) == COLISA_BAD_FILTER);
    EXPECT(world.move(kept, {9, 9}, HUGE_VAL) == COLISA_BAD_NUMBER);
    EXPECT(world.move(99, {0, 0}) == COLISA_BAD_SHAPE);
    EXPECT(world.ray({0, 0}, {HUGE_VAL, 0}).error == COLISA_BAD_NUMBER);
    EXPECT(world.cast(gone, {1, 0}).error == COLISA_BAD_SHAPE);
    EXPECT(world.cast(gone, {1, 0})->shape == COLISA_NO_SHAPE);
    EXPECT(*world.addCircle({0, 0}, -1) == COLISA_NO_SHAPE);
    EXPECT(world.distance(kept, kept).error == COLISA_SAME_SHAPE);
    EXPECT(colisa_world_remove(nullptr, 0) == COLISA_NULL_POINTER);
    EXPECT(colisa_world_rays(world.get(), nullptr, 1, 0, nullptr) == COLISA_NULL_POINTER);
    EXPECT(colisa_world_rays(world.get(), nullptr, 0, 0, nullptr) == COLISA_OK);
    EXPECT(std::ranges::equal(*world.region({-1, -1}, {1, 1}), std::array{kept}));
    std::set<std::string> texts;
    for (int error = COLISA_FAILED; error <= COLISA_NO_MEMORY; ++error) {
        EXPECT(texts.insert(colisa_error_text(error)).second);
    }
}

void manyRaysAtOnceGiveWhatEachDoesAlone() {
    CollisionWorld world;
    std::vector<Ray> rays;
    for (int index = 0; index < 3000; ++index) {
        const Vec2 place = unitAxis(index * 137.5) * std::sqrt(index);
        EXPECT(static_cast<bool>(world.addCircle(place, 0.4)));
        rays.push_back({place + Vec2{0.5, 0}, place + unitAxis(index * 7.0) * 9});
    }
    std::vector<colisa_world_hit> hits(rays.size());
    EXPECT(colisa_world_rays(world.get(), rays.data(), 3000, 0, hits.data()) == COLISA_OK);
    for (std::size_t index = 0; index < rays.size(); ++index) {
        const colisa_world_hit alone = *world.ray(rays[index].start, rays[index].end);
        EXPECT(alone.shape == hits[index].shape && alone.t == hits[index].t);
    }
}

void aCrowdThatRestsKeepsAllItsPairs() {
    CollisionWorld world;
    for (int shape = 0; shape < 300; ++shape) { // more pairs than are kept from frame to frame
        EXPECT(static_cast<bool>(world.addCircle({0, 0}, 1)));
    }
    for (int frame = 0; frame < 5; ++frame) {
        EXPECT(world.pairs()->size() == 300 * 299 / 2);
    }
    for (int turn = 0; turn < 5000; ++turn) {
        EXPECT(world.remove(*world.addCircle({0, 0}, 1)) == COLISA_OK);
    }
    EXPECT(world.pairs()->size() == 300 * 299 / 2);
}

/// The walker's number is used again for one on a layer that ignores the floor.
void aWalkerMeetsTheTilesThatAreThereNow() {
    CollisionWorld world;
    EXPECT(world.ignore(0, 1) == COLISA_OK);
    for (int tile = 0; tile < 2000; ++tile) {
        const double x = 16 * tile;
        EXPECT(static_cast<bool>(world.addBox({x, -16}, {x + 16, 0}, {0, COLISA_STATIC})));
    }
    const std::uint32_t walker = *world.addBox({1, 0}, {17, 32});
    for (std::uint32_t x = 0; x < 200; x += 2) {
        EXPECT(world.move(walker, {static_cast<double>(x), 0}) == COLISA_OK);
        EXPECT((inOrder(*world.pairs()) == NumberPairs{{x / 16, walker}, {x / 16 + 1, walker}}));
    }
    EXPECT(world.remove(12) == COLISA_OK && world.move(walker, {199, 0}) == COLISA_OK);
    EXPECT((inOrder(*world.pairs()) == NumberPairs{{13, walker}}));
    EXPECT(world.remove(walker) == COLISA_OK);
    EXPECT(*world.addBox({200, 0}, {216, 32}, {1, 0}) == walker && world.pairs()->size() == 0);
}

void boxesNeedNoWorld() {
    const std::array<double, 16> boxes{0, 0, 1, 1, 5, 5, 6, 6, 1, 1, 2, 2, 2 + 1e-12, 0, 3, 3};
    colisa_pair* pairs = nullptr;
    std::uint32_t count = 0;
    EXPECT(colisa_find_pairs(boxes.data(), 4, &pairs, &count) == COLISA_OK);
    EXPECT((inOrder(std::span(pairs, count)) == NumberPairs{{0, 2}}));
    colisa_free_pairs(pairs);
    EXPECT(colisa_find_pairs(&boxes[3], 3, &pairs, &count) == COLISA_BAD_SIZE && !pairs &&
           count == 0);
}

} // namespace

std::vector<WorldTrial> worldTrials() {
    return {
        {"an actor slides on tiles and stops at a wall", anActorSlidesOnTilesAndStopsAtAWall},
        {"bad arguments are refused and change nothing", badArgumentsAreRefusedAndChangeNothing},
        {"many rays at once give what each does alone", manyRaysAtOnceGiveWhatEachDoesAlone},
        {"a crowd that rests keeps all its pairs", aCrowdThatRestsKeepsAllItsPairs},
        {"a walker meets the tiles that are there now", aWalkerMeetsTheTilesThatAreThereNow},
        {"boxes need no world", boxesNeedNoWorld},
        {"a random game gets the plain answers", [] { RandomGame(4, 0).play(80); }},
        {"so does one with more layers than bits", [] { RandomGame(40, 0).play(55); }},
        {"so does one far from the origin", [] { RandomGame(3, 1e8).play(55); }}};
}

} // namespace colisa::test
