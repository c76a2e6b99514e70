#include "geometry/overlap.hpp"
#include "helpers/check.hpp"
#include "helpers/exact_oracle.hpp"
#include "helpers/random_shapes.hpp"
#include "scene/impacts.hpp"
#include "scene/motion.hpp"
#include "scene/pair_rule.hpp"

#include <set>

using namespace colisa;
using namespace colisa::test;

namespace {

std::vector<Impact> impactsOf(const Scene& scene, double until) {
    Progress unwatched;
    return findImpacts(scene, {until}, unwatched);
}

/// -1 if they never touch.
double touchOf(Shape a, Shape b, double until, const std::optional<World>& world = {}) {
    Scene scene;
    scene.info.world = world;
    a.id = 1;
    b.id = 2;
    scene.add(a);
    scene.add(b);
    const std::vector<Impact> impacts = impactsOf(scene, until);
    return impacts.empty() ? -1 : impacts[0].time;
}

} // namespace

class ImpactsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsTouchesWhoseTimesAreKnown() {
        const Shape ball{.geometry = Circle{{0, 0}, 1}};
        const auto isNear = [](double time, double expected) {
            return std::abs(time - expected) < 1e-6;
        };
        QVERIFY(
            isNear(touchOf(ball, {.geometry = Circle{{-10, 2}, 1}, .velocity = {4, 0}}, 9), 2.5));
        QCOMPARE(touchOf(ball, {.geometry = Circle{{-10, 2 + 1e-9}, 1}, .velocity = {4, 0}}, 9),
                 -1.0);
        QVERIFY(isNear(touchOf(ball, {.geometry = Circle{{4, 0}, 1}, .velocity = {2, 0}}, 9,
                               World{{{-10, -10}, {10, 10}}}),
                       6));
        const Shape blade{.geometry = Capsule{{-5, 0}, {5, 0}, 0}, .spin = -30};
        QVERIFY(isNear(touchOf(blade, {.geometry = Circle{{0, 2}, 1}}, 9), 2));
        QVERIFY(isNear(touchOf(blade, {.geometry = Aabb{{-9, 5}, {9, 6}}}, 9), 3));
        QCOMPARE(touchOf({.geometry = Aabb{{0, -1}, {1e6, 0}}},
                         {.geometry = Aabb{{0, 1e-6}, {1, 1}}, .velocity = {1000, 0}}, 900),
                 -1.0);
        QCOMPARE(touchOf({.geometry = ball.geometry, .isStatic = true},
                         {.geometry = ball.geometry, .isStatic = true}, 1),
                 -1.0);
    }

    void aShapeThatAllButFillsItsWorldIsStillFollowed() {
        for (const double right : {1.1, 1.1 + 1e-9}) {
            const double time = touchOf({.geometry = Circle{{0.6, 0}, 0.5}, .velocity = {1, 1}},
                                        {.geometry = Aabb{{-99, 5}, {99, 6}}}, 10,
                                        World{{{0.1, -10}, {right, 10}}});
            QVERIFY(std::abs(time - 4.5) < 1e-6);
        }
    }

    void saysWhichTouchesFallBetweenFrames() {
        Scene scene = sceneOf({Aabb{{10.3, -9}, {10.4, 9}}});
        scene.add({.id = 2, .geometry = Circle{{0, 0}, 0.1}, .velocity = {600, 0}});
        scene.add({.id = 3, .geometry = Circle{{9, 5}, 1}, .velocity = {1, 0}});
        const std::vector<Impact> impacts = impactsOf(scene, 1);
        QCOMPARE(impacts.size(), 2U);
        QVERIFY(impacts[0].tunnelled && !impacts[1].tunnelled);
        QCOMPARE(impacts[0].time, 0.017);
    }

    void aTouchHasItsPointAndNormalWhateverTouches() {
        const auto contactOf = [](const Shape& a, Shape b) {
            Scene scene;
            scene.add(a);
            b.id = 2;
            scene.add(b);
            Progress unwatched;
            return findImpacts(scene, {.until = 9, .contacts = true}, unwatched).at(0);
        };
        const Shape floor{.id = 1, .geometry = Aabb{{0, -1}, {9, 0}}};
        const Impact corner =
            contactOf(floor, {.geometry = Polygon{{{1, 4}, {2, 6}, {0, 6}}}, .velocity = {1, -2}});
        QVERIFY(length(corner.point - Vec2{3, 0}) + length(corner.normal - Vec2{0, 1}) < 1e-9);
        const Impact side =
            contactOf(floor, {.geometry = Aabb{{11, -1}, {12, 0}}, .velocity = {-1, 0}});
        QVERIFY(std::abs(side.point.x - 9) + length(side.normal - Vec2{1, 0}) < 1e-9);

        // A long outline is followed in its own frame. This one has turned by a quarter at 1 s.
        Polyline blade;
        for (int point = -50; point <= 50; ++point) {
            blade.points.push_back({point / 10.0, 0});
        }
        const Impact struck =
            contactOf({.id = 1, .geometry = blade, .velocity = {1, 0}, .spin = 90},
                      {.geometry = Circle{{0.5, 4}, 0.5}});
        QVERIFY(std::abs(struck.time - 1) < 1e-6);
        QVERIFY(length(struck.point - Vec2{1, 4}) + length(struck.normal - Vec2{-1, 0}) < 1e-6);
    }

    void slidingAlongIsOneTouchAndEachToothIsAnother() {
        Polyline floor;
        Polygon comb{{{100, 0}, {0, 0}}};
        for (int tooth = 0; tooth < 50; ++tooth) {
            const double x = 2.0 * tooth;
            floor.points.push_back({x, 0.1 * x});
            comb.points.insert(comb.points.end(), {{x, 9}, {x + 1, 9}, {x + 1, 1}, {x + 2, 1}});
        }
        const auto touches = [](const Geometry& still, const Geometry& mover, Vec2 velocity) {
            Scene scene = sceneOf({still});
            scene.add({.id = 2, .geometry = mover, .velocity = velocity});
            Progress unwatched;
            return findImpacts(scene, {.until = 9, .everyTouch = true}, unwatched).size();
        };
        QCOMPARE(touches(floor, Polygon{{{0, 0}, {1, 0.1}, {0, 1}}}, {10, 1}), 1U);
        QCOMPARE(touches(comb, Circle{{-5, 5}, 0.1}, {20, 0}), 50U);
        QCOMPARE(touches(comb, Circle{{-5, 0.5}, 0.1}, {20, 0}), 1U);
    }

    void eachSampledTouchIsFoundAndEachImpactIsATouch() {
        RandomShapes shapes(31, {});
        std::mt19937 random(3);
        const auto upTo = [&](double most) {
            return most * (static_cast<double>(random() % 2001) / 1000 - 1);
        };
        Scene scene;
        scene.info.world = World{{{-22, -22}, {22, 22}}};
        for (std::size_t index = 0; index < 36; ++index) {
            scene.add({.id = scene.highestId() + 1,
                       .geometry = shapes.shape(index % 6, 16),
                       .isStatic = index % 7 == 0,
                       .velocity = {upTo(30), upTo(30)},
                       .spin = index % 6 == 0 ? 0 : upTo(400)});
        }
        const auto at = [&](Slot slot, double time) {
            return geometryAt(scene[slot], scene.info.world, time);
        };
        std::map<std::pair<Slot, Slot>, double> first;
        for (const Impact& impact : impactsOf(scene, 2)) {
            first[{impact.a, impact.b}] = impact.time;
        }
        QVERIFY(first.size() > 100);
        std::map<std::pair<Slot, Slot>, std::vector<double>> every;
        Progress unwatched;
        for (const Impact& impact : findImpacts(scene, {2, true, true}, unwatched)) {
            every[{impact.a, impact.b}].push_back(impact.time);
            QCOMPARE(every.at({impact.a, impact.b}).front(), first.at({impact.a, impact.b}));
            QVERIFY(meetExactly(at(impact.a, impact.time), at(impact.b, impact.time), 1e-9));
            for (const Slot slot : {impact.a, impact.b}) {
                QVERIFY(meetExactly(at(slot, impact.time), Circle{impact.point, 0}, 1e-9));
            }
        }
        std::set<std::pair<Slot, Slot>> together;
        for (int step = 0; step <= 1000; ++step) {
            const Scene then = sceneAt(scene, step / 500.0);
            for (std::uint32_t i = 0; i < 36; ++i) {
                for (std::uint32_t j = i + 1; j < 36; ++j) {
                    const Slot a{i};
                    const Slot b{j};
                    const bool meet = PairRule(scene.info).allows(then[a], then[b]) &&
                                      overlap(viewOf(then[a].geometry), viewOf(then[b].geometry));
                    const auto isSinceLastStep = [&](double time) {
                        return time >= (step - 1) / 500.0 && time <= step / 500.0 + 1e-9;
                    };
                    if (!meet) {
                        together.erase({a, b});
                    } else if (together.emplace(a, b).second) {
                        QVERIFY(std::ranges::any_of(every[std::pair(a, b)], isSinceLastStep));
                    }
                }
            }
        }
    }
};

COLISA_TEST(ImpactsTest)
#include "impacts_test.moc"
