#include "helpers/check.hpp"
#include "helpers/random_shapes.hpp"
#include "scene/arrange.hpp"
#include "scene/snapping.hpp"
#include "scene/transform.hpp"

using namespace colisa;
using namespace colisa::test;

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aligningLandsExactlyAndLeavesTheOtherAxisAlone() {
        std::vector<Geometry> shapes{Aabb{{0.1, 0.7}, {2, 2}}, Aabb{{7.3, 0.3}, {9, 1}}};
        align(shapes, Axis::X, Alignment::Low);
        QVERIFY((std::get<Aabb>(shapes[1]).min == Vec2{0.1, 0.3}));
        align(shapes, Axis::Y, Alignment::High);
        QVERIFY(std::get<Aabb>(shapes[1]).max.y == 2);
    }

    void distributingMakesTheGapsEqual() {
        std::vector<Geometry> shapes{Aabb{{12, 0}, {16, 1}}, Circle{{3, 0}, 1},
                                     Aabb{{0, 0}, {2, 1}}};
        distribute(shapes, Axis::X);
        QVERIFY((shapes[1] == Geometry(Circle{{7, 0}, 1})));
        QVERIFY((shapes[0] == Geometry(Aabb{{12, 0}, {16, 1}})));
    }

    void aShapeConvertsToItsFittedVolume() {
        const Geometry diamond = Polygon{{{0, -2}, {2, 0}, {0, 2}, {-2, 0}}};
        QVERIFY((fitted(diamond, COLISA_AABB) == Geometry(Aabb{{-2, -2}, {2, 2}})));
        QCOMPARE(std::get<Circle>(fitted(diamond, COLISA_CIRCLE)).radius, 2.0);
        QCOMPARE(
            std::abs(std::remainder(std::get<AngledBox>(fitted(diamond, COLISA_OBB)).angle, 90)),
            45.0);
        QVERIFY(
            (fitted(Circle{{1, 2}, 3}, COLISA_CAPSULE) == Geometry(Capsule{{1, 2}, {1, 2}, 3})));
    }

    void scalingKeepsRoundShapesRound() {
        QVERIFY((scaled(Capsule{{1, 1}, {3, 1}, 1}, {1, 0}, {2, 2}) ==
                 Geometry(Capsule{{1, 2}, {5, 2}, 2})));
        QVERIFY(!isStretchable(Circle{}) && isStretchable(Polygon{}));
    }

    void cornersWinOverEdgesAndEdgesOverTheGrid() {
        Scene scene = sceneOf({Aabb{{0.3, 0.3}, {5.3, 5.3}}});
        const SnapRules rules{.pixel = 0.05, .gridStep = 1, .toShapes = true};
        const LiveScene live(scene);
        QVERIFY((snapPoint(live, {0.5, 0.31}, rules).to == Vec2{0.3, 0.3}));
        QVERIFY((snapPoint(live, {2.2, 0.1}, rules).to == Vec2{2, 0.3}));
        QVERIFY((snapPoint(live, {2.2, -0.4}, rules).to == Vec2{2, 0}));
        QVERIFY((snapPoint(live, {2.23456, 0.31234}, {.pixel = 0.05}).to == Vec2{2.23, 0.31}));
        scene.info.layers = {{.name = "", .hidden = true}};
        QCOMPARE(snapPoint(LiveScene(scene), {0.4, 0.3}, rules).target, Snap::Grid);
    }

    void aLargeShapesEdgeSnapsToASmallOnesCorner() {
        const LiveScene live(sceneOf({Polygon{{{0, 0}, {1, 0}, {0.5, 0.7}}}}));
        const Geometry plank = Aabb{{-9, 5}, {9, 6}};
        const Snap snap =
            snapMove(live, {&plank, 1}, {0, 5}, {0, -4.2}, {.pixel = 0.05, .toShapes = true});
        QVERIFY(std::get<Aabb>(carried(plank, snap.from, snap.to)).min.y == 0.7);
    }
};

COLISA_TEST(EditingTest)
#include "editing_test.moc"
