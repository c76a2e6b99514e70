#include "formats/colisa_format.hpp"
#include "helpers/check.hpp"
#include "helpers/random_shapes.hpp"
#include "scene/motion.hpp"
#include "scene/shape_index.hpp"
#include "scene/validation.hpp"
#include "scene/workloads.hpp"

using namespace colisa;
using namespace colisa::test;

namespace {

Scene made(const Recipe& recipe) {
    Progress unwatched;
    return generate(recipe, unwatched);
}

} // namespace

class SceneTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCopyIsASnapshot() {
        Scene scene = made({"uniform", 1000});
        const Scene snapshot = scene;
        const std::string before = sceneText(scene);
        Shape removed = scene.exchange(Slot{300}, Shape::none());
        QCOMPARE(scene.size(), 999U);
        QVERIFY(!scene.has(Slot{300}));
        QVERIFY(sceneText(snapshot) == before);
        scene.exchange(Slot{300}, std::move(removed));
        QVERIFY(sceneText(scene) == before);
    }

    void theIndexFollowsEdits() {
        const Scene scene = made({"tiles", 100});
        ShapeIndex index(scene);
        QCOMPARE(index.slotsIn({{1, 1}, {1, 1}}).size(), 4U);
        index.remove(Slot{0}, boundsOf(scene[Slot{0}].geometry));
        index.insert(Slot{0}, {{50, 50}, {51, 51}});
        QCOMPARE(index.slotsIn({{1, 1}, {1, 1}}).size(), 3U);
        QCOMPARE(index.slotsIn({{40, 40}, {50, 50}}), std::vector<Slot>{Slot{0}});
        QVERIFY((index.bounds() == Aabb{{0, 0}, {51, 51}}));
    }

    void aRecipeAlwaysGivesTheSameValidScene() {
        QCOMPARE(workloadNames().size(), 13U);
        for (const std::string& name : workloadNames()) {
            const Scene scene = made({name, 200, 5, 0.05});
            QCOMPARE(scene.size(), 200U);
            QVERIFY(sceneText(scene) == sceneText(made({name, 200, 5, 0.05})));
            QVERIFY(sceneText(scene) != sceneText(made({name, 200, 6, 0.05})));
            int moving = 0;
            scene.forEach([&](Slot /*slot*/, const Shape& shape) {
                QVERIFY(!problemWith(shape));
                moving += moves(shape) ? 1 : 0;
            });
            QCOMPARE(moving, scene.isRecording() ? 0 : 10);
        }
    }

    void shapesBounceOffTheWorld() {
        const std::optional<World> world = World{{{0, 0}, {10, 2}}};
        const Shape ball{.id = 1, .geometry = Circle{{5, 1}, 1}, .velocity = {2, 1}};
        // It has no room in y, so there it does not bounce.
        QVERIFY((geometryAt(ball, world, 3) == Geometry(Circle{{7, 4}, 1})));
        QVERIFY((geometryAt(ball, world, 6.5) == Geometry(Circle{{2, 7.5}, 1})));
        QVERIFY((geometryAt(ball, world, 8e6) == Geometry(Circle{{5, 8e6 + 1}, 1})));
        QVERIFY((geometryAt(ball, std::nullopt, 3) == Geometry(Circle{{11, 4}, 1})));
        const Shape outside{.id = 1, .geometry = Circle{{0.5, 1}, 1}, .velocity = {2, 0}};
        QVERIFY((geometryAt(outside, world, 10) == Geometry(Circle{{20.5, 1}, 1})));
    }

    void shapesSpinAboutTheirPivotUnlessStatic() {
        Shape bar{.id = 1, .geometry = Capsule{{0, 0}, {4, 0}, 1}, .spin = 45};
        QVERIFY((geometryAt(bar, std::nullopt, 2) == Geometry(Capsule{{2, -2}, {2, 2}, 1})));
        bar.isStatic = true;
        QVERIFY(geometryAt(bar, std::nullopt, 2) == bar.geometry);
    }
};

COLISA_TEST(SceneTest)
#include "scene_test.moc"
