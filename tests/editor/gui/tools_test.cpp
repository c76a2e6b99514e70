#include "helpers/random_shapes.hpp"
#include "helpers/user.hpp"

#include <QAction>
#include <QApplication>
#include <QMenu>

using namespace colisa;
using namespace colisa::test;

class ToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachDragToolDrawsItsShapeInOneStep() {
        User user;
        user.key(Qt::Key_R);
        user.drag({-8.1, 6.2}, {-12.2, 3.9});
        user.key(Qt::Key_C);
        user.drag({0, 5}, {2.1, 5});
        user.key(Qt::Key_O);
        user.drag({-10, -10}, {-10, 0});
        user.key(Qt::Key_K);
        user.drag({5, -5}, {10, -5});
        QVERIFY((user.geometry(Slot{0}) == Geometry(Aabb{{-12, 4}, {-8, 6}})));
        QVERIFY((user.geometry(Slot{1}) == Geometry(Circle{{0, 5}, 2})));
        QVERIFY((user.geometry(Slot{2}) == Geometry(AngledBox{{-10, -5}, {5, 2}, 90})));
        QVERIFY((user.geometry(Slot{3}) == Geometry(Capsule{{5, -5}, {10, -5}, 1})));
        QCOMPARE(user.document().history().count(), 4);
        QCOMPARE(user.document().scene()[Slot{3}].id, 4);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.document().scene().size(), 3U);
        user.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(user.document().scene().size(), 4U);
    }

    void shiftConstrains() {
        User user;
        user.key(Qt::Key_R);
        user.drag({0, 0}, {5, -2}, Qt::ShiftModifier);
        QVERIFY((user.geometry(Slot{0}) == Geometry(Aabb{{0, -5}, {5, 0}})));
        user.key(Qt::Key_O);
        user.drag({-15, 0}, {-5, 6}, Qt::ShiftModifier);
        QCOMPARE(std::get<AngledBox>(user.geometry(Slot{1})).angle, 30.0);
    }

    void aClickOrACancelledDragDrawsNothing() {
        User user;
        user.key(Qt::Key_R);
        user.click({1, 1});
        user.press({0, 0});
        user.moveTo({4, 4});
        QCOMPARE(user.document().scene().size(), 1U);
        user.key(Qt::Key_Escape);
        user.release({4, 4});
        QCOMPARE(user.document().scene().size(), 0U);
        QCOMPARE(user.document().history().count(), 0);
    }

    void pointToolsFinishStepBackAndCancel() {
        User user;
        user.key(Qt::Key_P);
        for (const Vec2 point : {Vec2{0, 0}, {6, 0}, {9, 9}}) {
            user.click(point);
        }
        user.key(Qt::Key_Backspace);
        user.click({7, 7});
        user.key(Qt::Key_Z, Qt::ControlModifier);
        user.click({3, 4});
        user.key(Qt::Key_Return);
        QVERIFY((user.geometry(Slot{0}) == Geometry(Polygon{{{0, 0}, {6, 0}, {3, 4}}})));
        user.key(Qt::Key_L);
        user.click({-9, 0});
        user.click({-5, 2});
        user.key(Qt::Key_Escape);
        user.click({-9, -4});
        user.doubleClick({-3, -6});
        QCOMPARE(user.document().scene().size(), 2U);
        QVERIFY((user.geometry(Slot{1}) == Geometry(Polyline{{{-9, -4}, {-3, -6}}})));
    }

    void aClickThatGivesTheFirstPointAgainClosesAPolygon() {
        // The first click snaps to (0, 0) from ten pixels away.
        for (const Vec2 last : {Vec2{0.44, 0.44}, {0, 0}, {-0.44, 0.44}}) {
            User user;
            user.key(Qt::Key_P);
            for (const Vec2 point : {Vec2{0.44, 0.44}, {6, 0}, {3, 4}, last}) {
                user.click(point);
            }
            QCOMPARE(user.document().scene().size(), 1U);
            QVERIFY((user.geometry(Slot{0}) == Geometry(Polygon{{{0, 0}, {6, 0}, {3, 4}}})));
        }
    }

    void aBowTieIsRefusedAndStaysInHand() {
        User user;
        user.key(Qt::Key_P);
        for (const Vec2 point : {Vec2{0, 0}, {4, 4}, {4, 0}, {0, 4}}) {
            user.click(point);
        }
        user.key(Qt::Key_Return);
        QCOMPARE(user.document().scene().size(), 0U);
        VERIFY_CONTAINS(user.canvas().tool().feedback().problem.value().english().c_str(),
                        "crosses itself");
        user.key(Qt::Key_Backspace);
        user.click({0, 0});
        QVERIFY((user.geometry(Slot{0}) == Geometry(Polygon{{{0, 0}, {4, 4}, {4, 0}}})));
    }

    void drawingSnapsToCornersAndEdgesUnlessCtrlIsHeld() {
        User user;
        user.startWith(sceneOf({Aabb{{0.3, 0.3}, {4.3, 4.3}}}));
        user.key(Qt::Key_R);
        user.drag({4.45, 4.4}, {8, 8});
        user.drag({-4, 1}, {0.1, 3.1});
        QVERIFY((user.geometry(Slot{1}) == Geometry(Aabb{{4.3, 4.3}, {8, 8}})));
        QVERIFY((user.geometry(Slot{2}) == Geometry(Aabb{{-4, 1}, {0.3, 3}})));
        user.drag({4.5, 0.125}, {7.25, -3.25}, Qt::ControlModifier);
        QVERIFY(std::abs(std::get<Aabb>(user.geometry(Slot{3})).min.x - 4.5) < 0.07);
        QVERIFY(user.document().live().collides(Slot{1}) &&
                user.document().live().collides(Slot{2}) &&
                !user.document().live().collides(Slot{3}));
    }

    void theWheelZoomsAtTheCursorAndSpaceOrTheMiddleButtonPans() {
        User user;
        const QPointF cursor(100, 80);
        const Vec2 under = user.canvas().camera().toScene(cursor);
        QWheelEvent wheel(cursor, cursor, {}, {0, 240}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&user.canvas(), &wheel);
        QCOMPARE(user.canvas().camera().scale, 25.0);
        QVERIFY(length(user.canvas().camera().toScene(cursor) - under) < 1e-12);

        for (const Qt::MouseButton button : {Qt::MiddleButton, Qt::LeftButton}) {
            const Vec2 before = user.canvas().camera().center;
            if (button == Qt::LeftButton) {
                QTest::keyPress(&user.canvas(), Qt::Key_Space);
            }
            QTest::mousePress(&user.canvas(), button, {}, {100, 100});
            QTest::mouseMove(&user.canvas(), {150, 125});
            QTest::mouseRelease(&user.canvas(), button, {}, {150, 125});
            QVERIFY(length(user.canvas().camera().center - (before + Vec2{-2, 1})) < 1e-12);
        }
    }

    void everyShortcutIsInAMenuAndNoneIsSharedByTwoActions() {
        User user;
        QSet<QString> keys;
        for (const QAction* action : user.window().findChildren<QAction*>()) {
            const QObjectList holders = action->associatedObjects();
            for (const QKeySequence& shortcut : action->shortcuts()) {
                QVERIFY2(std::any_of(holders.begin(), holders.end(),
                                     [](QObject* holder) {
                                         return qobject_cast<QMenu*>(holder) != nullptr;
                                     }),
                         qPrintable(action->text()));
                QVERIFY2(!keys.contains(shortcut.toString()), qPrintable(shortcut.toString()));
                keys.insert(shortcut.toString());
            }
        }
        QVERIFY(keys.size() > 40);
    }
};

COLISA_TEST(ToolsTest)
#include "tools_test.moc"
