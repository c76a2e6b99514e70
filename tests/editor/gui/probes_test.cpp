#include "gui/comparing/compare_panel.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/user.hpp"

#include <QListWidget>

using namespace colisa;
using namespace colisa::test;

class ProbesTest : public QObject {
    Q_OBJECT

    /// A box whose enclosing circle has a radius of 5, and a ball, in two panes.
    static Scene boxAndBall() {
        Scene scene = sceneOf({Aabb{{-3, -4}, {3, 4}}, Circle{{10, 0}, 1}});
        scene.info.compare = {"sphere", "quadtree+exact"};
        return scene;
    }

    static const ProbeOverlay& answersIn(User& user, std::size_t pane) {
        PaneGrid& grid = user.workspace().page().panes();
        [&] { QTRY_VERIFY_WITH_TIMEOUT(grid.prober().isCurrent(), 30'000); }();
        return grid.canvasAt(pane).probeOverlay();
    }

    static QString captionIn(User& user, std::size_t pane) {
        return answersIn(user, pane).captions.join('\n');
    }

private Q_SLOTS:
    void eachPaneAnswersARayBesideTheReferee() {
        User user;
        user.startWith(boxAndBall());
        user.key(Qt::Key_E);
        user.press({-10, 0});
        user.moveTo({0, 0});
        QCOMPARE(captionIn(user, 0), "Ray: aabb 1 at t = 0.5 (loose). Referee: aabb 1 at t = 0.7");
        QCOMPARE(captionIn(user, 1), "Ray: aabb 1 at t = 0.7");
        QVERIFY((mapped(answersIn(user, 0).answers, &AnswerMark::source) ==
                 std::vector{AnswerMark::Referee, AnswerMark::Loose}));
        user.release({0, 0}, Qt::ShiftModifier);
        QCOMPARE(captionIn(user, 1), "Rays: 120 asked, 0 wrong");
        user.key(Qt::Key_Escape);
        QCOMPARE(captionIn(user, 1), "");
    }

    void aDraggedShapeStopsAtItsFirstHitAndDoesNotMove() {
        User user;
        user.startWith(boxAndBall());
        const QByteArray before = user.bytes();
        user.key(Qt::Key_T);
        user.drag({10, 0}, {-2, 0});
        QCOMPARE(captionIn(user, 1), "Cast: aabb 1 at t = 0.5");
        const AnswerMark mark = answersIn(user, 1).answers.at(1);
        QVERIFY(mark.mover && length(mark.to - Vec2{4, 0}) < 1e-9);
        QCOMPARE(user.bytes(), before);
    }

    void twoSelectedShapesShowTheirDistanceOrTheirContact() {
        User user;
        Scene scene = boxAndBall();
        scene.info.compare.clear();
        user.startWith(scene);
        user.trigger("select-all");
        QCOMPARE(captionIn(user, 0), "Distance: 6");
        user.document().apply({"", {{Slot{1}, {.id = 2, .geometry = Circle{{3.5, 0}, 1}}}}});
        QCOMPARE(captionIn(user, 0), "Contact: depth 0.5\nDistance: 0");
    }

    void probesAreKeptWithTheSceneAsOneStep() {
        User user;
        user.startWith(boxAndBall());
        user.key(Qt::Key_E);
        user.drag({-10, 0}, {0, 0});
        user.trigger("keep-probes");
        VERIFY_CONTAINS(user.bytes(), R"({"kind": "ray", "start": [-10, 0], "end": [0, 0]})");
        QCOMPARE(captionIn(user, 1), "Ray: aabb 1 at t = 0.7");
        user.trigger("remove-probes");
        QCOMPARE(captionIn(user, 1), "");
        user.trigger("undo");
        QCOMPARE(user.document().scene().info.probes.size(), 1U);

        user.trigger("select-all");
        user.trigger("keep-probes");
        QCOMPARE(user.document().scene().info.probes.size(), 2U);
        user.key(Qt::Key_Delete);
        QCOMPARE(user.document().scene().info.probes.size(), 1U);
    }

    void whyStepsThroughARaysWalk() {
        User user;
        Scene scene = boxAndBall();
        scene.info.compare = {"quadtree:capacity=1+exact"};
        scene.info.probes = {RayProbe{{20, 0}, {0, 0}}};
        user.startWith(scene);
        user.trigger("why");
        auto* steps = user.find<QListWidget>("steps");
        QTRY_VERIFY_WITH_TIMEOUT(steps->count() > 3, 30'000);
        QVERIFY(!user.canvas().overlay().figures.empty());
        steps->setCurrentRow(steps->count() - 1);
        VERIFY_CONTAINS(user.find<QLabel>("why")->text(), "first hit is on circle 2, at t = 0.45");

        user.document().setDraggedProbes(scene.info.probes);
        User::settle();
        user.document().selectPair(Slot{0}, Slot{1});
        QTRY_VERIFY_WITH_TIMEOUT(steps->count() > 0 && steps->item(0)->text() == "The pair",
                                 30'000);
    }

    void compareAsksTheChosenQuestion() {
        User user;
        user.startWith(boxAndBall());
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QListWidget>("chains")->count() > 0, 30'000);
        user.find<QComboBox>("ask")->setCurrentText("Casts");
        user.find<QSpinBox>("probes")->setValue(25);
        user.find<ChainList>()->tickOnly({"grid+exact"});
        user.key(Qt::Key_F5);
        auto* table = user.find<QTableWidget>("results");
        QTRY_COMPARE_WITH_TIMEOUT(table->rowCount(), 1, 30'000);
        QCOMPARE(table->horizontalHeaderItem(2)->text().trimmed(), "asked");
        QCOMPARE(table->item(0, 2)->text(), "25");
    }

    void contactsArriveFromTheBackgroundAndFollowAnEdit() {
        User user;
        user.startWith(sceneOf({Aabb{{-3, -4}, {3, 4}}, Circle{{3.5, 0}, 1}}));
        QTRY_COMPARE_WITH_TIMEOUT(user.canvas().contacts().size(), 1U, 30'000);
        QCOMPARE(user.canvas().contacts()[0].depth, 0.5);
        user.document().apply({"", {{Slot{1}, {.id = 2, .geometry = Circle{{3, 0}, 1}}}}});
        QTRY_COMPARE_WITH_TIMEOUT(user.canvas().contacts().at(0).depth, 1.0, 30'000);
    }

    void theTimelineCountsEveryTouchAtTheChosenRate() {
        User user;
        Scene scene = sceneOf({Aabb{{9.9, 0}, {10.1, 8}}});
        scene.info.world = World{{{0, 0}, {20, 8}}};
        scene.add({.id = 2, .geometry = Circle{{1.75, 6}, 0.25}, .velocity = {80, 0}});
        user.startWith(scene);
        const QLabel* found = user.find<QLabel>("touches");
        QTRY_COMPARE_WITH_TIMEOUT(found->text(), "Collisions missed between frames: 10 of 21",
                                  30'000);
        QCOMPARE(user.workspace().page().listings().pairs().size(), 21U);
        user.find<QSpinBox>("frameRate")->setValue(120);
        QTRY_COMPARE_WITH_TIMEOUT(found->text(), "No collision is missed between frames", 30'000);
        QCOMPARE(user.find<QSlider>("timeline")->maximum(), 600);
    }
};

COLISA_TEST(ProbesTest)
#include "probes_test.moc"
