#include "gui/comparing/compare_panel.hpp"
#include "gui/editing/custom_properties.hpp"
#include "gui/editing/generate_dialog.hpp"
#include "helpers/detector_set.hpp"
#include "helpers/program.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/user.hpp"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

using namespace colisa;
using namespace colisa::test;

namespace {

Scene layered() {
    Scene scene;
    scene.add({.id = 1, .geometry = Aabb{{0, 0}, {4, 4}}, .name = "Big Crate", .layer = "props"});
    scene.add({.id = 2, .geometry = Circle{{4, 2}, 1}, .name = "ball", .layer = "actors"});
    scene.add({.id = 3, .geometry = Capsule{{-9, 0}, {-6, 0}, 2}, .layer = "actors"});
    return scene;
}

void addChain(User& user, const QString& chain) {
    auto* list = user.find<QListWidget>("chains");
    QTRY_VERIFY_WITH_TIMEOUT(list->count() > 0, 60'000);
    user.type("typedChain", chain);
    QTRY_COMPARE_WITH_TIMEOUT(list->item(0)->text(), chain, 60'000);
}

QTableWidget& compared(User& user) {
    auto* list = user.find<QListWidget>("chains");
    if (QTest::qWaitFor([&] { return list->count() > 0; }, 60'000)) {
        QTest::mouseClick(user.find<QPushButton>("compare"), Qt::LeftButton);
    }
    auto* table = user.find<QTableWidget>("results");
    if (!QTest::qWaitFor([&] { return table->rowCount() > 0; }, 120'000)) {
        qFatal("no results came");
    }
    return *table;
}

} // namespace

class PanelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { qputenv("COLISA_PLUGIN_PATH", COLISA_TEST_PLUGINS); }

    void fieldsEditOneShapeOrManyAtFullPrecision() {
        User user;
        user.startWith(layered());
        user.document().select({Slot{1}});
        user.type("center.x", "4,123456789012345");
        QCOMPARE(std::get<Circle>(user.geometry(Slot{1})).center.x, 4.123456789012345);
        QCOMPARE(user.find<QLineEdit>("center.x")->text(), "4.123456789012345");
        user.document().select({Slot{1}, Slot{2}});
        QCOMPARE(user.find<QLineEdit>("radius")->text(), "");
        QVERIFY(!user.find<QLineEdit>("center.x"));
        user.type("radius", "0.75");
        QCOMPARE(std::get<Circle>(user.geometry(Slot{1})).radius, 0.75);
        QCOMPARE(std::get<Capsule>(user.geometry(Slot{2})).radius, 0.75);
        QCOMPARE(user.document().history().count(), 2);
    }

    void anInvalidEditIsShownWithItsReasonAndNotApplied() {
        User user;
        user.startWith(sceneOf({Circle{{0, 0}, 1}, Polygon{{{0, 0}, {4, 0}, {4, 4}, {0, 4}}}}));
        const QByteArray before = user.bytes();
        user.document().select({Slot{0}});
        for (const auto& [typed, reason] : {std::pair("-2", "negative"),
                                            {"1e40", "beyond 1e30"},
                                            {"<b>two", "\"<b>two\" is not a number"}}) {
            user.type("radius", typed);
            QVERIFY(user.find<QLabel>("problem")->isVisible());
            VERIFY_CONTAINS(user.find<QLabel>("problem")->text(), reason);
            QCOMPARE(user.find<QLineEdit>("radius")->palette().text().color(),
                     Theme::light().colliding);
        }
        user.document().select({Slot{1}});
        QAbstractItemModel* vertices = user.find<QTableView>("vertices")->model();
        QVERIFY(!vertices->setData(vertices->index(2, 0), "-3"));
        VERIFY_CONTAINS(user.find<QLabel>("problem")->text(), "crosses itself");
        QCOMPARE(user.bytes(), before);
        QVERIFY(vertices->setData(vertices->index(2, 0), "5,5"));
        QCOMPARE(pointsOf(user.geometry(Slot{1}))->at(2).x, 5.5);
    }

    void theOutlineSearchesSelectsAndRenames() {
        User user;
        user.startWith(layered());
        user.key(Qt::Key_F, Qt::ControlModifier);
        user.type("search", "ACTORS");
        QCOMPARE(user.document().selection(), (std::vector<Slot>{Slot{1}, Slot{2}}));
        user.type("search", "crate");
        auto* table = user.find<QLineEdit>("search")->parentWidget()->findChild<QTableView*>();
        QCOMPARE(table->model()->rowCount(), 1);
        table->model()->setData(table->model()->index(0, 1), "barrel");
        QCOMPARE(user.document().scene()[Slot{0}].name, "barrel");
    }

    void aShapeWithTheIdZeroIsEditedAndFoundLikeAnyOther() {
        User user;
        Scene scene = layered();
        const Slot zero = scene.add({.id = 0, .geometry = Circle{{9, 9}, 1}});
        user.startWith(scene);
        user.key(Qt::Key_F, Qt::ControlModifier);
        user.type("search", "crate");
        QCOMPARE(user.document().selection(), std::vector{Slot{0}});
        user.type("search", "0");
        QCOMPARE(user.document().selection(), std::vector{zero});
        user.key(Qt::Key_Delete);
        QCOMPARE(user.document().scene().size(), 3U);
        user.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(user.document().scene().has(zero));
    }

    void aBoxIsPlacedAndSizedByTyping() {
        User user;
        user.startWith(layered());
        user.document().select({Slot{0}});
        user.type("position.x", "10");
        user.type("size.y", "0.3");
        QVERIFY((user.geometry(Slot{0}) == Geometry(Aabb{{10, 0}, {14, 0.3}})));
    }

    void aSizeIsShownWithoutTheRoundingOfItsCorners() {
        User user;
        user.startWith(sceneOf({Aabb{{1000.1, 1e15}, {1000.1 + 185.182, 1e15 + 1}}}));
        user.document().select({Slot{0}});
        QTRY_COMPARE(user.find<QLineEdit>("size.x")->text(), "185.182");
        QCOMPARE(user.find<QLineEdit>("size.y")->text(), "1");
    }

    void aNewCustomPropertyTakesWhatIsTypedNext() {
        User user;
        user.startWith(layered());
        user.document().select({Slot{0}});
        QTest::mouseClick(user.find<CustomProperties>()->findChild<QToolButton*>("add"),
                          Qt::LeftButton);
        // Each of these letters is also a tool's shortcut, or turns the shape.
        user.typeKeys("colorz\n");
        user.typeKeys("rock\n");
        const Shape& shape = user.document().scene()[Slot{0}];
        QVERIFY((shape.properties == RawMembers{{"colorz", "\"rock\""}}));
        QVERIFY(user.find<QAction>("select")->isChecked());
    }

    void theGenerateDialogShowsAPreview() {
        const Preferences preferences;
        GenerateDialog dialog(preferences, nullptr);
        QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Down);
        QCOMPARE(dialog.recipe().workload, "clustered");
        QTRY_VERIFY_WITH_TIMEOUT(!dialog.findChild<QLabel*>("preview")->pixmap().isNull(), 60'000);
    }

    void aRowShowsItsDisagreementsUntilTheSceneChanges() {
        User user;
        user.reveal("compareDock");
        user.startWith(load(casePath("touching.colisa")));
        addChain(user, "aborts");
        addChain(user, "strict-boxes");
        QTableWidget& table = compared(user);
        VERIFY_CONTAINS(table.item(0, ComparePanel::VerdictColumn)->text(), "wrong");
        VERIFY_CONTAINS(table.item(1, ComparePanel::VerdictColumn)->text(), "crashed");
        VERIFY_CONTAINS(table.item(2, ComparePanel::VerdictColumn)->text(), "pass");
        QCOMPARE(table.item(0, ComparePanel::MissedColumn)->text(), "2");
        user.clickCell(table, 0, 0);
        const auto& marks = user.canvas().overlay().marks;
        QCOMPARE(
            std::count_if(marks.begin(), marks.end(),
                          [](const PairMark& mark) { return mark.kind == JudgedPair::Missed; }),
            2);
        VERIFY_CONTAINS(user.find<QLabel>("findings")->text(), "<=");

        user.drag({2, 2}, {-6, 2});
        QVERIFY(user.canvas().overlay().marks.empty());
        VERIFY_CONTAINS(user.find<QLabel>("summary")->text(), "has changed");
    }

    void editingGoesOnDuringAHungRunWhichCanBeCancelled() {
        User user;
        user.startWith(layered());
        addChain(user, "hangs");
        user.key(Qt::Key_F5);
        auto* panel = user.find<ComparePanel>();
        user.drag({2, 2}, {2, 8});
        QCOMPARE(user.document().history().count(), 1);
        QVERIFY(panel->comparing().isRunning());
        QTest::mouseClick(panel->findChild<QPushButton*>("cancel"), Qt::LeftButton);
        QVERIFY(!panel->comparing().isRunning());
    }

    void aRealLevelPassesInTheWindow() {
        const QString levels = qEnvironmentVariable("COLISA_TEST_LEVELS");
        if (levels.isEmpty()) {
            QSKIP("COLISA_TEST_LEVELS does not name the folder of public levels");
        }
        User user;
        user.open(levels + "/scenes/sticker-knight.colisa");
        const QTableWidget& table = compared(user);
        QVERIFY(table.rowCount() >= 6);
        for (int row = 0; row < table.rowCount(); ++row) {
            VERIFY_CONTAINS(table.item(row, ComparePanel::VerdictColumn)->text(), "pass");
        }
        VERIFY_CONTAINS(user.find<QLabel>("summary")->text(), "pairs: 445 ");
    }
};

COLISA_TEST(PanelsTest)
#include "panels_test.moc"
