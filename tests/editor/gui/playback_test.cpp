#include "gui/comparing/audit_dialog.hpp"
#include "gui/comparing/compare_panel.hpp"
#include "gui/comparing/marked_slider.hpp"
#include "gui/comparing/pairs_panel.hpp"
#include "gui/editing/commands/layer_edits.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/folder.hpp"
#include "helpers/random_frames.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/reading.hpp"
#include "helpers/user.hpp"

#include <QListWidget>

using namespace colisa;
using namespace colisa::test;

class PlaybackTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    /// Ball 2 goes after frame 11, and ball 3 takes its slot in frame 15, on top of ball 1.
    static QByteArray table() {
        return "frame,id,x,y,radius\n10,1,0,0,1\n10,2,5,0,1\n11,1,0,0,1\n11,2,1,0,1\n"
               "14,1,0,1,1\n15,1,0,1,1\n15,3,1,1,1\n16,1,0,1,1\n16,3,1,1,1\n";
    }

    void openRun(User& user) {
        Progress unwatched;
        const QString path = m_folder.add("run.csv", table());
        user.workspace()
            .addScene(OpenedScene::read(path, unwatched), {}, false)
            .setPath(path, stampOf(path));
        user.canvas().setFocus();
        User::settle();
    }

    static FrameNumber frameOnShow(User& user) { return user.document().scene().recorded.number(); }

    static void goTo(User& user, int position, FrameNumber number) {
        user.find<QSlider>("timeline")->setValue(position);
        QTRY_COMPARE_WITH_TIMEOUT(frameOnShow(user), number, 30'000);
        User::settle();
    }

private Q_SLOTS:
    void steppingFollowsTheGamesNumbersAndASelectionFollowsItsShape() {
        User user;
        openRun(user);
        user.watchModels();
        QCOMPARE(user.find<QSlider>("timeline")->maximum(), 4);
        user.document().select({Slot{0}, Slot{1}});
        user.key(Qt::Key_Period);
        QTRY_COMPARE(frameOnShow(user), 11);
        QCOMPARE(user.document().selection().size(), 2U);
        goTo(user, 3, 15);
        QCOMPARE(user.document().scene()[Slot{1}].id, 3);
        QVERIFY(user.document().selection() == std::vector{Slot{0}});
        user.key(Qt::Key_Comma);
        QTRY_COMPARE(frameOnShow(user), 14);
        QVERIFY(!user.workspace().page().isModified());
    }

    void aRecordingIsNotEditedButAFrameTakenOutOfItIs() {
        User user;
        openRun(user);
        goTo(user, 3, 15);
        user.document().select({Slot{0}});
        user.key(Qt::Key_Delete);
        QCOMPARE(user.document().scene().size(), 2U);

        user.trigger("take-frame");
        QCOMPARE(user.workspace().page().name(), "run-frame-15");
        QCOMPARE(sketchOf(user.document().scene()), "1 circle 0 1 1\n3 circle 1 1 1");
        user.document().select({Slot{0}});
        user.canvas().setFocus();
        user.key(Qt::Key_Delete);
        QCOMPARE(user.document().scene().size(), 1U);
    }

    void aPaneShowsTheFrameAndSavingKeepsThemAll() {
        User user;
        openRun(user);
        goTo(user, 3, 15);
        PaneGrid& grid = user.workspace().page().panes();
        grid.setChains({"bvh+exact"});
        QTRY_VERIFY_WITH_TIMEOUT(grid.inspector().isCurrent(), 30'000);
        QCOMPARE(frameOnShow(user), 15);
        QCOMPARE(grid.inspector().results().at(0).row.judgement.listed.at(0).idB, 3);
        QVERIFY(user.workspace().page().saveTo(m_folder.path("run.colisa")));
        QVERIFY(framesIn(load(m_folder.path("run.colisa"))) ==
                framesIn(readBytes(table(), "a.csv").scene));
    }

    void anAuditGoesToTheFirstWrongFrameAndItsPairCanBeSaved() {
        User user;
        m_folder.add("run.pairs.csv", "frame,a,b\n15,1,3\n");
        openRun(user);
        const QList<QPushButton*> offers =
            user.workspace().page().findChild<Banner*>()->findChildren<QPushButton*>();
        QTest::mouseClick(offers.at(0), Qt::LeftButton);
        QTRY_COMPARE_WITH_TIMEOUT(frameOnShow(user), 11, 30'000);
        QVERIFY((user.document().selectedProbe() == PairProbe{1, 2}));
        QCOMPARE(user.canvas().overlay().marks.at(0).kind, JudgedPair::Missed);
        QCOMPARE(user.find<QLabel>("touches")->text(), "Wrong frames: 2 of 5");

        user.canvas().setFocus();
        user.key(Qt::Key_BracketRight);
        QTRY_COMPARE(frameOnShow(user), 16);
        QCOMPARE(user.canvas().overlay().marks.size(), 1U);

        auto* pairs = user.find<PairsPanel>();
        pairs->reveal();
        auto* rows = user.find<QTableWidget>("pairs");
        QTRY_VERIFY(rows->rowCount() >= 2);
        QCOMPARE(rows->item(0, 4)->text(), "frame 11");
        user.clickCell(*rows, 0, 0);
        QTRY_COMPARE(frameOnShow(user), 11);
        QVERIFY(pairs->saveChosen(m_folder.path("pair.colisa")));
        const Scene saved = load(m_folder.path("pair.colisa"));
        QCOMPARE(sketchOf(saved), "1 circle 0 0 1\n2 circle 1 0 1");
        QVERIFY(saved.info.compare.empty());
    }

    void theAuditDialogRefusesWhatItCannotUse() {
        AuditDialog dialog(m_folder.add("p.csv", "a,b\n"), "touching=never", nullptr);
        dialog.accept();
        QCOMPARE(dialog.result(), QDialog::Rejected);
        VERIFY_CONTAINS(dialog.findChild<QLabel*>("auditProblem")->text(), "never");
    }

    void aComparisonIsOfEveryFrameAndCanBeTheNextOnesBaseline() {
        User user;
        openRun(user);
        goTo(user, 3, 15);
        auto* compare = user.find<ComparePanel>();
        QTRY_VERIFY_WITH_TIMEOUT(user.find<QListWidget>("chains")->count() > 0, 30'000);
        compare->chains().tickOnly({"bvh+exact"});
        user.key(Qt::Key_F5);
        auto* results = user.find<QTableWidget>("results");
        QTRY_COMPARE_WITH_TIMEOUT(results->rowCount(), 1, 30'000);
        QCOMPARE(results->item(0, ComparePanel::PairsColumn)->text(), "3");
        const int columns = results->columnCount();
        QVERIFY(compare->writeReport(m_folder.path("old.json")));
        compare->compareTickedWith(m_folder.path("old.json"));
        QTRY_COMPARE_WITH_TIMEOUT(results->columnCount(), columns + 1, 30'000);
    }

    void aLevelStaysUnderARecordingThatTheGameWritesAgain() {
        User user;
        openRun(user);
        user.workspace().page().setLevel({LiveScene(sceneOf({Aabb{{-9, -2}, {9, -1}}}))});
        QCOMPARE(user.document().scene().size(), 3U);
        QVERIFY(user.workspace().page().isModified());
        user.workspace().page().panes().setChains({"aabb"});
        m_folder.add("run.csv", "frame,id,x,y,radius\n0,1,0,0,1\n1,1,0,0,1\n");
        QTRY_COMPARE_WITH_TIMEOUT(user.document().scene().recorded.recording->frameCount(), 2U,
                                  30'000);
        QCOMPARE(user.document().scene().size(), 2U);
        QCOMPARE(user.document().scene().info.compare.size(), 1U);
        QVERIFY(user.workspace().page().isModified());
    }

    void aLayerOfLaterFramesCanBeHiddenButNotRenamed() {
        User user;
        user.startWith(
            readBytes("frame,x,y,radius,layer\n0,0,0,1,\n1,0,0,1,late\n", "a.csv").scene);
        const LayerEdits edits(user.document());
        QVERIFY(user.document().apply(edits.rename("late", "other")).has_value());
        QVERIFY(user.document().apply(edits.remove("late")).has_value());
        QVERIFY(!user.document().apply(
            edits.modify("Hide", "late", [](Layer& layer) { layer.hidden = true; })));
    }
};

COLISA_TEST(PlaybackTest)
#include "playback_test.moc"
