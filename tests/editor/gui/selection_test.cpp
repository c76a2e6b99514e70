#include "geometry/overlap.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/user.hpp"
#include "scene/workloads.hpp"

#include <QClipboard>
#include <QGuiApplication>

using namespace colisa;
using namespace colisa::test;

namespace {

using Selection = std::vector<Slot>;

/// Whether each shape's highlight is what testing it against every other gives.
bool highlightsAreRight(Document& document) {
    if (!QTest::qWaitFor([&] { return document.live().isSettled(); })) {
        return false;
    }
    const Scene& scene = document.scene();
    bool right = true;
    scene.forEach([&](Slot slot, const Shape& shape) {
        bool collides = false;
        scene.forEach([&](Slot other, const Shape& second) {
            collides = collides || (other != slot && PairRule(scene.info).allows(shape, second) &&
                                    overlap(viewOf(shape.geometry), viewOf(second.geometry)));
        });
        right = right && collides == document.live().collides(slot);
    });
    return right;
}

} // namespace

class SelectionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void clicksBandsAndStacksSelect() {
        User user;
        user.startWith(
            sceneOf({Aabb{{0, 0}, {6, 6}}, Circle{{3, 3}, 2}, Polyline{{{-10, 0}, {-5, 5}}}}));
        user.click({3, 3});
        QCOMPARE(user.document().selection(), Selection{Slot{1}});
        user.click({3, 3}, Qt::AltModifier);
        QCOMPARE(user.document().selection(), Selection{Slot{0}});
        user.click({-7.5, 2.6}, Qt::ShiftModifier);
        QCOMPARE(user.document().selection(), (Selection{Slot{0}, Slot{2}}));
        user.click({-7.5, 2.6}, Qt::ShiftModifier);
        QCOMPARE(user.document().selection(), Selection{Slot{0}});
        user.click({12, -8});
        QCOMPARE(user.document().selection(), Selection{});
        user.drag({-12, -3}, {0.5, 0.7});
        QCOMPARE(user.document().selection(), (Selection{Slot{0}, Slot{2}}));
        user.key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(user.document().selection().size(), 3U);
        user.key(Qt::Key_Delete);
        QCOMPARE(user.document().scene().size(), 0U);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.document().selection().size(), 3U);
    }

    void shapesLightUpDuringADragWhichIsOneStep() {
        User user;
        user.startWith(sceneOf({Aabb{{0, 0}, {4, 4}}, Circle{{-8, 2}, 1}}));
        user.press({-8, 2});
        user.moveTo({2, 2});
        QVERIFY(user.document().live().collides(Slot{0}));
        user.moveTo({9, 2});
        QVERIFY(!user.document().live().collides(Slot{0}));
        user.release({9, 2});
        QVERIFY((user.geometry(Slot{1}) == Geometry(Circle{{9, 2}, 1})));
        QCOMPARE(user.document().history().count(), 1);
    }

    void movedShapesSnapToTouchExactly() {
        User user;
        user.startWith(
            sceneOf({Aabb{{0.1, -5}, {4.1, 5}}, Aabb{{-9.7, 0}, {-7.3, 2}}, Circle{{9, 9}, 1.5},
                     AngledBox{{-10, -8}, {4, 1}, 20}, Circle{{-18, 0}, 1}}));
        user.drag({-8.5, 1}, {-1.3, 1});
        QCOMPARE(std::get<Aabb>(user.geometry(Slot{1})).max.x, 0.1);
        user.drag({9, 9}, {5.8, 0});
        user.drag({-18, 0}, {-10.7, -5.9});
        QVERIFY(user.document().live().collides(Slot{1}) &&
                user.document().live().collides(Slot{2}) &&
                user.document().live().collides(Slot{4}));
        for (const Slot slot : {Slot{2}, Slot{4}}) { // and only just
            Circle smaller = std::get<Circle>(user.geometry(slot));
            smaller.radius -= 1e-12;
            QVERIFY(!overlap(smaller, viewOf(user.geometry(slot == Slot{2} ? Slot{0} : Slot{3}))));
        }
    }

    void arrowsNudgeAndHandlesResizeAndTurn() {
        User user;
        user.startWith(sceneOf({Aabb{{0, 0}, {4, 4}}}));
        user.click({2, 2});
        user.key(Qt::Key_Left);
        user.key(Qt::Key_Down, Qt::ShiftModifier);
        QVERIFY((user.geometry(Slot{0}) == Geometry(Aabb{{-1, -8}, {3, -4}})));
        user.drag({3, -4}, {7, -2});
        user.drag({3, -8}, {3, -6});
        QVERIFY((user.geometry(Slot{0}) == Geometry(Aabb{{-1, -6}, {7, -2}})));
        user.drag({3, 0}, {0.9, -0.6}, Qt::ShiftModifier);
        QVERIFY((user.geometry(Slot{0}) == Geometry(AngledBox{{3, -4}, {4, 2}, 30})));
    }

    void verticesAreDraggedInsertedAndDeleted() {
        User user;
        user.startWith(sceneOf({Polygon{{{0, 0}, {8, 0}, {8, 8}, {0, 8}}}}));
        user.click({3, 3});
        user.drag({8, 8}, {10, 9});
        user.drag({4, 0}, {4, 2});
        user.doubleClick({0, 2});
        QCOMPARE(pointsOf(user.geometry(Slot{0}))->size(), 6U);
        user.key(Qt::Key_Delete);
        const Geometry expected = Polygon{{{0, 0}, {4, 2}, {8, 0}, {10, 9}, {0, 8}}};
        QVERIFY(user.geometry(Slot{0}) == expected);
        user.drag({8, 0}, {-5, 6});
        QVERIFY(user.geometry(Slot{0}) == expected);
        VERIFY_CONTAINS(user.canvas().tool().feedback().problem.value().english().c_str(),
                        "crosses itself");
    }

    void holesAreCutEditedAndFilled() {
        User user;
        user.startWith(sceneOf({Aabb{{-10, -10}, {10, 10}}, Aabb{{-4, -4}, {4, 4}}}));
        user.trigger("select-all");
        user.trigger("subtract");
        user.typeKeys("\n");
        QTRY_COMPARE(user.document().scene().size(), 1U);
        user.drag({4, 4}, {6, 5});
        user.doubleClick({-4, 2});
        QCOMPARE(pointsOf(user.geometry(Slot{0}), 1)->size(), 5U);
        user.key(Qt::Key_Delete);
        const std::vector<Vec2> hole{{-4, 4}, {6, 5}, {4, -4}, {-4, -4}};
        QVERIFY(*pointsOf(user.geometry(Slot{0}), 1) == hole);
        user.drag({6, 5}, {14, 5});
        QVERIFY(*pointsOf(user.geometry(Slot{0}), 1) == hole);

        user.click({0, 0});
        QVERIFY(user.document().selection().empty());
        user.click({-7, -7});
        user.trigger("fill-holes");
        QVERIFY(!hasHoles(user.geometry(Slot{0})));
    }

    void undoInTheMiddleOfADragEndsTheDrag() {
        User user;
        user.startWith(sceneOf({Circle{{0, 0}, 2}}));
        const QByteArray before = user.bytes();
        user.drag({0, 0}, {5, 0});
        user.press({5, 0});
        user.moveTo({5, 5});
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.release({5, 7});
        QCOMPARE(user.bytes(), before);
    }

    void changingTheSelectionEndsADragOfAHandle() {
        User user;
        user.startWith(sceneOf({Polygon{{{0, 0}, {8, 0}, {8, 8}}}, Aabb{{-5, -5}, {-3, -3}}}));
        const QByteArray before = user.bytes();
        user.click({6, 2});
        user.press({8, 8});
        user.key(Qt::Key_A, Qt::ControlModifier);
        user.moveTo({10, 10});
        user.release({10, 10});
        QCOMPARE(user.bytes(), before);
    }

    void quarterTurnsAndFlipsKeepToTheGrid() {
        User user;
        user.startWith(sceneOf({Aabb{{0, 0}, {4, 1}}, AngledBox{{-6, 3}, {2, 1}, 17}}));
        user.key(Qt::Key_A, Qt::ControlModifier);
        user.key(Qt::Key_Z);
        QVERIFY((user.geometry(Slot{0}) == Geometry(Aabb{{-4, -4}, {-3, 0}})));
        user.key(Qt::Key_X);
        QCOMPARE(std::get<AngledBox>(user.geometry(Slot{1})).angle, 73.0);
    }

    void aLargeSelectionMovesWhenTheDragEnds() {
        User user;
        Progress unwatched;
        user.startWith(generate({"tiles", 2500}, unwatched));
        user.key(Qt::Key_A, Qt::ControlModifier);
        user.drag({3.5, 3.5}, {-2.5, 1.5});
        QVERIFY((user.geometry(Slot{2499}) == Geometry(Aabb{{43, 47}, {44, 48}})));
        QVERIFY((user.document().live().index().bounds() == Aabb{{-6, -2}, {44, 48}}));
    }

    void shapesAreCopiedBetweenWindowsAsSceneJson() {
        User source;
        source.startWith(sceneOf({Circle{{0.1, 0.2}, 0.3}}));
        source.key(Qt::Key_A, Qt::ControlModifier);
        source.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(source.document().scene().size(), 0U);
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "\"kind\": \"circle\"");
        User target;
        target.key(Qt::Key_V, Qt::ControlModifier);
        target.key(Qt::Key_D, Qt::ControlModifier);
        QVERIFY((target.geometry(Slot{0}) == Geometry(Circle{{0.1, 0.2}, 0.3})));
        QCOMPARE(target.document().scene()[Slot{1}].id, 2);
        QGuiApplication::clipboard()->setText("not a scene");
        target.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(target.document().scene().size(), 2U);
    }

    void hundredsOfRandomEditsUndoToTheSameBytes() {
        User user;
        user.startWith(RandomShapes(5, {}).scene(40));
        const QByteArray before = user.bytes();
        std::mt19937 random(9);
        const auto place = [&] {
            return Vec2{static_cast<double>(random() % 300) / 10 - 15,
                        static_cast<double>(random() % 240) / 10 - 12};
        };
        const auto pick = [&](const auto& list) {
            return list[static_cast<qsizetype>(random() % list.size())];
        };
        const QStringList actions{"delete",    "duplicate",      "cut",          "paste",
                                  "turn-left", "align-left",     "align-middle", "distribute-x",
                                  "to-aabb",   "to-obb",         "to-circle",    "to-capsule",
                                  "layer.up",  "layer.to-layer", "layer.add",    "layer.remove",
                                  "undo"};
        while (user.document().history().index() < 400) {
            const std::size_t choice = random() % 6;
            if (choice == 0) {
                user.key(pick(QList{Qt::Key_R, Qt::Key_O, Qt::Key_C, Qt::Key_K}));
                user.drag(place(), place());
            } else if (choice == 1) {
                user.key(pick(QList{Qt::Key_P, Qt::Key_L}));
                for (int point = 0; point < 4; ++point) {
                    user.click(place());
                }
                user.key(Qt::Key_Return);
            } else if (choice < 4) {
                user.drag(place(), place(), random() % 4 == 0 ? Qt::ShiftModifier : Qt::NoModifier);
                user.key(pick(QList{Qt::Key_Left, Qt::Key_Up, Qt::Key_S}));
            } else {
                user.trigger(pick(actions));
            }
            user.key(Qt::Key_S);
        }
        QVERIFY(highlightsAreRight(user.document()));
        const QByteArray after = user.bytes();
        QVERIFY(after != before);
        user.document().history().setIndex(0);
        QCOMPARE(user.bytes(), before);
        QVERIFY(highlightsAreRight(user.document()));
        user.document().history().setIndex(400);
        QCOMPARE(user.bytes(), after);
    }
};

COLISA_TEST(SelectionTest)
#include "selection_test.moc"
