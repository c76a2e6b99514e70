// The bar that reshapes, and the Problems panel.
#include "gui/documents/pictures.hpp"
#include "gui/widgets/tables.hpp"
#include "helpers/folder.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/user.hpp"
#include "shaping/rings.hpp"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>

using namespace colisa;
using namespace colisa::test;

class ShapingWindowTest : public QObject {
    Q_OBJECT

    static QString summaryIn(User& user) { return user.find<QLabel>("shaping.summary")->text(); }

    static void retype(User& user, const QString& field, const QString& text) {
        user.find<QLineEdit>(field)->selectAll();
        QTest::keyClicks(user.find<QLineEdit>(field), text);
    }

    static QString problemsIn(User& user) {
        const auto* table = user.find<QTableWidget>("problems");
        QStringList rows;
        for (int row = 0; row < table->rowCount(); ++row) {
            rows << table->item(row, 0)->text() + ' ' + table->item(row, 1)->text();
        }
        return rows.join(", ");
    }

private Q_SLOTS:
    void eachOperationIsPreviewedAndIsOneStep_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("summary");
        QTest::newRow("union") << "union"
                               << "Shapes: 2 → 1. Vertices: 11 → 8.";
        QTest::newRow("subtract") << "subtract"
                                  << "Shapes: 2 → 1. Vertices: 11 → 8.";
        QTest::newRow("intersect") << "intersect"
                                   << "Shapes: 2 → 1. Vertices: 11 → 4.";
        QTest::newRow("merge") << "merge"
                               << "Shapes: 2 → 1. Vertices: 11 → 8.";
        QTest::newRow("grow") << "grow"
                              << "Shapes: 2 → 2. Vertices: 11 → 10.";
        QTest::newRow("simplify") << "simplify"
                                  << "Shapes: 2 → 2. Vertices: 11 → 10.";
        QTest::newRow("split") << "split"
                               << "Shapes: 2 → 3. Vertices: 11 → 12.";
    }

    void eachOperationIsPreviewedAndIsOneStep() {
        QFETCH(QString, action);
        QFETCH(QString, summary);
        User user;
        user.startWith(wallsOf({Polygon{{{0, 0}, {4, 0}, {8, 0}, {8, 4}, {4, 4}, {4, 8}, {0, 8}}},
                                Aabb{{6, 0}, {12, 2}}}));
        const QByteArray before = user.bytes();
        user.trigger("select-all");
        user.trigger(action);
        QTRY_VERIFY2(summaryIn(user).endsWith(summary), qPrintable(summaryIn(user)));
        QVERIFY(!user.canvas().overlay().preview->empty());
        QCOMPARE(user.bytes(), before);

        user.typeKeys("\n");
        QTRY_COMPARE(user.document().history().count(), 1);
        QVERIFY(user.canvas().overlay().isEmpty());
        QVERIFY(!user.find<QLabel>("shaping.summary")->isVisible());
        user.trigger("undo");
        QCOMPARE(user.bytes(), before);
    }

    void theCountFollowsTheToleranceAndEscapeChangesNothing() {
        User user;
        user.startWith(sceneOf({*polygonOf(Circle{{0, 0}, 10})}));
        user.trigger("simplify");
        retype(user, "shaping.length", "1");
        QTRY_COMPARE(summaryIn(user), "Whole scene. Shapes: 1 → 1. Vertices: 32 → 8.");
        retype(user, "shaping.length", "5");
        QTRY_COMPARE(summaryIn(user), "Whole scene. Shapes: 1 → 1. Vertices: 32 → 4.");
        QTest::keyClick(user.find<QLineEdit>("shaping.length"), Qt::Key_Escape);
        QTRY_VERIFY(user.canvas().overlay().isEmpty());
        QCOMPARE(user.document().history().count(), 0);
    }

    void whatCannotBeDoneIsSaidUntilTheSelectionAllowsIt() {
        User user;
        user.startWith(
            sceneOf({Aabb{{0, 0}, {4, 4}}, Aabb{{6, 0}, {10, 4}}, Aabb{{-3, 2}, {1, 6}}}));
        user.drag({3, -2}, {8, 1});
        user.trigger("intersect");
        QTRY_COMPARE(summaryIn(user), "Cannot be done: the shapes have no area in common.");
        QVERIFY(!user.find<QPushButton>("shaping.apply")->isEnabled());
        user.click({-2, 5});
        user.click({3, 1}, Qt::ShiftModifier);
        QTRY_VERIFY(!user.canvas().overlay().preview->empty());
        user.key(Qt::Key_Return);
        QTRY_COMPARE(user.document().scene().size(), 2U);
    }

    void anOperationIsWorkedOutOnceAsTheBarOpens() {
        User user;
        user.startWith(sceneOf({Aabb{{0, 0}, {4, 4}}, Aabb{{6, 0}, {10, 4}}}));
        user.trigger("select-all");
        const auto* apply = user.find<QPushButton>("shaping.apply");
        user.find<QAction>("intersect")->trigger();
        QTest::qSleep(100); // so that the work ends before the window handles another event
        QCoreApplication::sendPostedEvents();
        for (int round = 0; round < 3; ++round) {
            const bool hadFailed = !apply->isEnabled();
            QCoreApplication::processEvents();
            QVERIFY(!hadFailed || !apply->isEnabled());
        }
        QTRY_VERIFY(!apply->isEnabled());
    }

    void aPictureIsTracedWhereItStands() {
        const Folder folder;
        User user;
        user.trigger("trace");
        VERIFY_CONTAINS(summaryIn(user), "no art to trace");
        addPicture(user.workspace(), folder.addImage("a.png", ".... .r.. .rr. ...."));
        user.trigger("trace");
        auto* kind = user.find<QComboBox>("shaping.kind");
        QTRY_COMPARE(kind->itemText(1), "Box: 25% empty");
        QTest::keyClick(kind, Qt::Key_Down);
        QTest::mouseClick(user.find<QPushButton>("shaping.apply"), Qt::LeftButton);
        QTRY_COMPARE(user.document().scene().size(), 1U);
        QVERIFY((user.geometry(Slot{0}) == Geometry(Aabb{{1, -3}, {3, -1}})));
    }

    void problemsFollowEditsAndEachIsFixedWithAClick() {
        User user;
        user.startWith(wallsOf({Aabb{{-16, 0}, {-8, 8}}, Aabb{{-8, 0}, {0, 8}}}));
        user.trigger("problems");
        QTRY_COMPARE(problemsIn(user), "seam 1");
        user.click({-4, 4});
        user.key(Qt::Key_Right);
        QTRY_COMPARE(problemsIn(user), "gap 1");

        auto* table = user.find<QTableWidget>("problems");
        user.clickCell(*table, 0, 0);
        QVERIFY((user.canvas().overlay().spot == Vec2{-7.5, 4}));
        QVERIFY((user.canvas().camera().center == Vec2{-7.5, 4}));
        QCOMPARE(user.document().selection().size(), 2U);
        user.click({-7.5, 12});
        QTRY_VERIFY(!user.canvas().overlay().spot);
        user.clickCell(*table, 0, 2);
        QTRY_COMPARE(problemsIn(user), "seam 1");
        user.clickCell(*table, 0, 2);
        QTRY_COMPARE(problemsIn(user), "");
        QCOMPARE(user.document().scene().size(), 1U);
        QCOMPARE(user.document().history().count(), 3);
    }

    void aFixIsKeptThoughPluginsChangeWhileItIsWorkedOut_data() {
        QTest::addColumn<bool>("fixesAll");
        QTest::newRow("one") << false;
        QTest::newRow("all") << true;
    }

    void aFixIsKeptThoughPluginsChangeWhileItIsWorkedOut() {
        QFETCH(bool, fixesAll);
        User user;
        Detectors& detectors = user.workspace().detectors();
        QTRY_VERIFY(detectors.catalogue().find("aabb"));
        user.startWith(wallsOf({Aabb{{0, 0}, {8, 8}}, Aabb{{8, 0}, {16, 8}}}));
        user.trigger("problems");
        QTRY_COMPARE(problemsIn(user), "seam 1");
        auto* table = user.find<QTableWidget>("problems");
        auto* fixAll = user.find<QPushButton>("problems.fixAll");

        // The next events to be handled are those that the window handles as it waits for the fix.
        QMetaObject::invokeMethod(
            &detectors, [&] { detectors.assume("aabb", "touching=either"); }, Qt::QueuedConnection);
        if (fixesAll) {
            fixAll->click();
        } else {
            user.clickCell(*table, 0, 2);
        }
        QCOMPARE(detectors.assumedFor("aabb"), "touching=either");
        QCOMPARE(user.document().scene().size(), 1U);
    }

    void aDismissedProblemIsSavedAndCanBeRestored() {
        User user;
        user.startWith(wallsOf({Aabb{{0, 0}, {8, 8}}, Aabb{{9, 0}, {17, 8}}}));
        user.trigger("problems");
        QTRY_COMPARE(problemsIn(user), "gap 1");
        auto* table = user.find<QTableWidget>("problems");
        user.clickCell(*table, 0, 3);
        QTRY_COMPARE(problemsIn(user), "");
        VERIFY_CONTAINS(user.bytes(), R"({"rule": "gap", "shapes": [1, 2]})");
        user.find<QCheckBox>("problems.dismissed")->click();
        QCOMPARE(problemsIn(user), "gap 1");
        user.clickCell(*table, 0, 3);
        QVERIFY(user.document().scene().info.dismissed.empty());
    }

    void fixAllIsOneStepAndIsRefusedOnALockedLayer() {
        User user;
        Scene scene =
            wallsOf({Aabb{{0, 0}, {8, 8}}, Aabb{{9, 0}, {17, 8}}, Aabb{{17, 0}, {25, 8.5}}});
        for (const bool isLocked : {true, false}) {
            scene.info.layers = {{.name = "walls", .locked = isLocked}};
            user.startWith(scene);
            user.trigger("problems");
            QTRY_COMPARE(problemsIn(user), "gap 1, step 0.5, seam 1");
            QTest::mouseClick(user.find<QPushButton>("problems.fixAll"), Qt::LeftButton);
            QCOMPARE(user.document().history().count(), isLocked ? 0 : 1);
        }
        QTRY_COMPARE(problemsIn(user), "seam 2"); // which wait for a second click
        QTest::mouseClick(user.find<QPushButton>("problems.fixAll"), Qt::LeftButton);
        QTRY_COMPARE(problemsIn(user), "");
        QCOMPARE(areaOf(user.geometry(Slot{0})), 200);
    }
};

COLISA_TEST(ShapingWindowTest)
#include "shaping_test.moc"
