#include "gui/comparing/compare_panel.hpp"
#include "gui/comparing/marked_slider.hpp"
#include "gui/comparing/pairs_panel.hpp"
#include "gui/panes/chain_picker.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/program.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/user.hpp"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QToolButton>

using namespace colisa;
using namespace colisa::test;

#define WAIT_FOR(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 30'000)

namespace {

/// Two shelves, whose circles meet though they do not.
Scene shelves(std::vector<std::string> chains) {
    Scene scene = sceneOf({Aabb{{-4, 0}, {4, 2}}, Aabb{{-4, 3}, {4, 5}}});
    scene.info.compare = std::move(chains);
    return scene;
}

PaneGrid& panes(User& user) {
    return user.workspace().page().panes();
}
QString summary(User& user, int pane) {
    return user.workspace().page().findChild<QLabel*>(QString("paneSummary%1").arg(pane))->text();
}

} // namespace

class PanesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void panesShareACameraAndFollowAnEdit() {
        User user;
        user.startWith(shelves({"sphere", "obb-sat"}));
        WAIT_FOR(panes(user).inspector().isCurrent());
        VERIFY_CONTAINS(summary(user, 0), "pairs 1, extra 1");
        VERIFY_CONTAINS(summary(user, 1), "pairs 0");
        QCOMPARE(panes(user).canvasAt(0).overlay().figures.at(0).shape.kind, COLISA_CIRCLE);
        QCOMPARE(panes(user).canvasAt(1).camera().scale, 16.0);

        user.drag({0, 4}, {0, 2});
        QVERIFY(panes(user).canvasAt(1).overlay().stale);
        VERIFY_CONTAINS(summary(user, 1), "updating");
        WAIT_FOR(panes(user).inspector().isCurrent());
        QCOMPARE(panes(user).canvasAt(1).overlay().marks.at(0).kind, JudgedPair::Agreed);
    }

    void aPanesChainIsPickedAndSavedWithTheScene() {
        User user;
        user.startWith(shelves({}));
        WAIT_FOR(user.find<QListWidget>("chains")->count() > 0);
        user.key(Qt::Key_T, Qt::ControlModifier);
        QTest::mouseClick(user.workspace().page().findChild<QToolButton*>("paneChain1"),
                          Qt::LeftButton);
        auto* picker = user.find<ChainPicker>();
        picker->findChild<QComboBox*>()->setCurrentText("quadtree");
        QTest::mouseClick(user.find<QPushButton>("addLink"), Qt::LeftButton);
        user.type("capacity", "1");
        VERIFY_CONTAINS(user.bytes(), R"("compare": ["aabb", "quadtree:capacity=1+exact"])");
        WAIT_FOR(panes(user).inspector().isCurrent());
        QCOMPARE(panes(user).canvasAt(1).overlay().figures.at(0).role, COLISA_CELL);
    }

    void aSceneNeverLoadsAPluginByPath() {
        User user;
        user.startWith(shelves({COLISA_TEST_PLUGINS "/plain-c.so", "shpere"}));
        WAIT_FOR(panes(user).inspector().isCurrent());
        VERIFY_CONTAINS(summary(user, 0), "not plugin files");
        VERIFY_CONTAINS(summary(user, 1), "Did you mean");
    }

    void aDisagreementIsListedExplainedAndSaved() {
        User user;
        user.startWith(shelves({"sphere", "obb-sat"}));
        user.reveal("pairsDock");
        auto* table = user.find<QTableWidget>("pairs");
        WAIT_FOR(table->rowCount() == 1);
        user.clickCell(*table, 0, 0);
        QCOMPARE(user.document().selection().size(), 2U);
        const QTemporaryDir folder;
        QVERIFY(user.find<PairsPanel>()->saveChosen(folder.filePath("pair.colisa")));
        QCOMPARE(load(folder.filePath("pair.colisa")).size(), 2U);

        user.key(Qt::Key_W);
        auto* steps = user.find<QListWidget>("steps");
        WAIT_FOR(steps->count() == 6);
        QCOMPARE(steps->item(2)->text(), "sphere: keeps it");
        for (int step = 0; step < 5; ++step) {
            QTest::mouseClick(user.find<QPushButton>("next"), Qt::LeftButton);
        }
        VERIFY_CONTAINS(user.find<QLabel>("why")->text(), "this axis separates the boxes");
        QCOMPARE(panes(user).canvasAt(1).overlay().figures.back().role, COLISA_PARTING);
        QCOMPARE(panes(user).canvasAt(0).overlay().figures.front().shape.kind, COLISA_CIRCLE);
        user.reveal("pairsDock");
        WAIT_FOR(user.canvas().overlay().lettered.empty());
    }

    void aLockedShapeOrAMissingPluginDoesNotStopAnExplanation() {
        Scene scene = shelves({"sphere", "absent"});
        scene.info.layers = {{.name = "", .locked = true}};
        User user;
        user.startWith(scene);
        user.reveal("pairsDock");
        auto* table = user.find<QTableWidget>("pairs");
        WAIT_FOR(table->rowCount() == 1);
        user.clickCell(*table, 0, 0);
        user.key(Qt::Key_W);
        auto* steps = user.find<QListWidget>("steps");
        WAIT_FOR(steps->count() == 4);
        QCOMPARE(steps->item(3)->text(), "absent: failed");
    }

    void theProbeAsksEachPane() {
        User user;
        user.startWith(shelves({"sphere", "bsp"}));
        user.key(Qt::Key_B);
        user.drag({-1, -3}, {1, 0.5});
        WAIT_FOR(panes(user).prober().isCurrent());
        QCOMPARE(panes(user).canvasAt(0).probeOverlay().captions,
                 QStringList{"In the box: 2 reported, 1 really meet it"});
        QCOMPARE(panes(user).canvasAt(1).probeOverlay().captions,
                 QStringList{"In the box: 1 reported, 1 really meet it"});
    }

    void motionIsDraggedOutSteppedAndMarked() {
        User user;
        user.startWith(sceneOf({Circle{{-10, 0}, 0.05}, Aabb{{0.1, -5}, {0.11, 5}}}));
        user.key(Qt::Key_V);
        user.drag({-10, 0}, {20, 0});
        QVERIFY((user.document().scene()[Slot{0}].velocity == Vec2{30, 0}));
        auto* slider = user.find<QSlider>("timeline");
        const auto& marks = static_cast<MarkedSlider*>(slider)->marks();
        WAIT_FOR(marks.size() == 1);
        QCOMPARE(marks[0].kind, MarkedSlider::Mark::Tunnelled);
        QCOMPARE(user.workspace().page().listings().pairs().at(0).time, 0.335);

        user.key(Qt::Key_Period);
        WAIT_FOR(user.document().time() > 0);
        QVERIFY((user.document().shown().scene()[Slot{0}].geometry ==
                 Geometry(Circle{{-9.5, 0}, 0.05})));
        user.trigger("play");
        WAIT_FOR(user.document().time() > 0.1);
        user.key(Qt::Key_0);
        WAIT_FOR(user.document().time() == 0);
        user.drag({0.1, 3}, {-5.5, 3}, Qt::ShiftModifier);
        QCOMPARE(user.document().scene()[Slot{1}].spin, 90.0);
    }

    void aReportARecommendationAndASweepComeFromTheirButtons() {
        User user;
        user.startWith(shelves({}));
        WAIT_FOR(user.find<QListWidget>("chains")->count() > 0);
        user.key(Qt::Key_F5);
        WAIT_FOR(user.find<QTableWidget>("links")->rowCount() > 12);
        const QTemporaryDir folder;
        QVERIFY(user.find<ComparePanel>()->writeReport(folder.filePath("report.html")));
        VERIFY_CONTAINS(readFile(folder.filePath("report.html")), "<td>obb-sat</td>");

        user.key(Qt::Key_F8);
        WAIT_FOR(user.find<QLabel>("winner")->text().startsWith("Use "));
        user.find<QSpinBox>("sweepMost")->setValue(30);
        user.key(Qt::Key_F7);
        const Chart& chart = static_cast<ChartView*>(user.find<QWidget>("sweepChart"))->chart();
        WAIT_FOR(!chart.curves.empty());
        QCOMPARE(chart.curves[0].points.size(), 2U);
    }
};

COLISA_TEST(PanesTest)
#include "panes_test.moc"
