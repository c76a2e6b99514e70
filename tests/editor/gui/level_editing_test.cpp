#include "gui/documents/import_dialog.hpp"
#include "helpers/folder.hpp"
#include "helpers/random_shapes.hpp"
#include "helpers/reading.hpp"
#include "helpers/user.hpp"
#include "scene/roles.hpp"

#include <QDialogButtonBox>

using namespace colisa;
using namespace colisa::test;

class LevelEditingTest : public QObject {
    Q_OBJECT

    Folder m_folder;
    QByteArray m_map =
        "<map width='2' height='1' tilewidth='4' tileheight='4' nextobjectid='2'>\n"
        " <tileset firstgid='1' source='tiles.tsx'/>\n"
        " <layer name='floor' width='2' height='1'><data encoding='csv'>2,0</data></layer>\n"
        " <objectgroup name='things'>\n  <object id='1' name='lift' gid='1' x='8' y='4'/>\n "
        "</objectgroup>\n</map>\n";

    void import(User& user) const {
        user.open(m_folder.add("map.tmx", m_map));
        QTest::keyClick(user.find<ImportDialog>(), Qt::Key_Return);
        QTRY_COMPARE(user.document().scene().size(), 2U);
        user.canvas().setCamera({{4, 0}, 16});
    }

    static QRgb colorAt(User& user, Vec2 place) {
        User::settle();
        return user.canvas().grab().toImage().pixel(
            user.canvas().camera().toScreen(place).toPoint());
    }

    /// Returns what the dialog listed, after pressing its button that starts with `button`.
    static QString saveToMap(User& user, const QString& button) {
        QString listed;
        QTimer poll;
        connect(&poll, &QTimer::timeout, &poll, [&] {
            if (auto* list = user.window().findChild<QPlainTextEdit*>("mapChanges");
                list && list->isVisible()) {
                poll.stop();
                listed = list->toPlainText();
                const auto buttons = list->window()->findChild<QDialogButtonBox*>()->buttons();
                QTest::mouseClick(
                    *std::ranges::find_if(
                        buttons,
                        [&](auto* each) { return each->text().remove('&').startsWith(button); }),
                    Qt::LeftButton);
            }
        });
        poll.start(5);
        user.key(Qt::Key_M, Qt::ControlModifier);
        return listed;
    }

private Q_SLOTS:
    void initTestCase() {
        m_folder.addImage("tiles.png", QString("rrrrbbbb ").repeated(4).trimmed());
        m_folder.add("tiles.tsx",
                     "<tileset tilewidth='4' tileheight='4' tilecount='2'><image "
                     "source='tiles.png'/><tile id='1'>"
                     "<objectgroup><object width='4' height='4'/></objectgroup></tile></tileset>");
    }

    void aPlatformIsMovedWithItsArtAndSavedToItsMapAgainAndAgain() {
        User user;
        import(user);
        QCOMPARE(colorAt(user, {10, -2}), 0xFFFF0000);
        user.drag({10, -2}, {10, 4});
        user.document().select({});
        QVERIFY(colorAt(user, {10, 4}) == 0xFFFF0000 && colorAt(user, {10, -2}) != 0xFFFF0000);
        QCOMPARE(saveToMap(user, "Cancel"), "object 1 \"lift\": moved from (8, 4) to (8, -2)");
        QCOMPARE(readFile(m_folder.path("map.tmx")), m_map);
        saveToMap(user, "Save");
        QCOMPARE(readFile(m_folder.path("map.tmx")), QByteArray(m_map).replace("y='4'", "y='-2'"));
        QVERIFY(!user.workspace().page().isModified());

        user.key(Qt::Key_Z, Qt::ControlModifier);
        saveToMap(user, "Save");
        QCOMPARE(readFile(m_folder.path("map.tmx")), m_map);

        user.click({10, -2});
        user.key(Qt::Key_D, Qt::ControlModifier);
        VERIFY_CONTAINS(saveToMap(user, "Save"), "as a copy of object 1");
        QCOMPARE(readFile(m_folder.path("map.tmx")).count("name='lift' gid='1'"), 2);
    }

    void aDismissalIsStillUnsavedAfterSavingToTheMap() {
        User user;
        import(user);
        user.drag({10, -2}, {10, 4});
        Edit dismissing{.text = "Dismiss", .info = user.document().scene().info};
        dismissing.info->dismissed = {{"sliver", {1}}};
        user.canvas().apply(dismissing);
        saveToMap(user, "Save");
        QVERIFY(user.workspace().page().isModified());
    }

    void anEditedCellOffersItsTilesetWhichOpensAtItsTile() {
        User user;
        import(user);
        user.drag({2, -2}, {2, 4});
        VERIFY_CONTAINS(saveToMap(user, "Open tiles.tsx"), "belongs to its tileset");
        QTRY_COMPARE(user.workspace().page().name(), "tiles.tsx");
        QCOMPARE(sketchOf(user.document().scene()), "1 aabb 5 -4 9 0");
        QCOMPARE(user.document().selection().size(), 1U);
        QCOMPARE(user.canvas().camera().center, (Vec2{7, -2}));
    }

    void artIsDimmedAndHiddenAsAWholeOrByLayer() {
        User user;
        import(user);
        for (const Qt::KeyboardModifier modifier : {Qt::NoModifier, Qt::ShiftModifier}) {
            user.key(Qt::Key_A, modifier);
            QVERIFY(colorAt(user, {2, -2}) != 0xFF0000FF);
            user.key(Qt::Key_A, modifier);
            QCOMPARE(colorAt(user, {2, -2}), 0xFF0000FF);
        }
        user.reveal("artDock");
        auto* table = user.find<QTableWidget>("artLayers");
        QTRY_COMPARE(table->rowCount(), 2);
        table->item(0, 2)->setCheckState(Qt::Unchecked);
        QVERIFY(colorAt(user, {10, -2}) != 0xFFFF0000 && colorAt(user, {2, -2}) == 0xFF0000FF);
        table->item(1, 1)->setData(Qt::EditRole, 50);
        QVERIFY(qRed(colorAt(user, {2, -2})) > 100);
    }

    void aPictureIsAddedDraggedAndLocked() {
        User user;
        user.open(m_folder.path("tiles.png"));
        user.canvas().setCamera({{0, 0}, 16});
        user.drag({1, -1}, {4, 1});
        const auto shift = [&] { return user.document().scene().info.art.layers.at(0).shift; };
        QCOMPARE(shift(), (Vec2{3, 2}));
        QTest::mouseClick(user.find<Banner>()->findChild<QPushButton*>(), Qt::LeftButton);
        user.canvas().setCamera({{0, 0}, 16});
        user.drag({4, 1}, {8, 8});
        QCOMPARE(shift(), (Vec2{3, 2}));
    }

    void pairsListsTheScenesCollisionsAndAClickOnAMarkSelectsOne() {
        Scene scene = sceneOf({Aabb{{-8, -2}, {8, 0}}, Aabb{{-6, 0}, {-2, 4}}});
        scene.add({.id = 3,
                   .geometry = Aabb{{2, -1}, {6, 3}},
                   .properties = {{"class", "\"Coin\""}, {"worth", "5"}}});
        User user;
        user.startWith(scene);
        user.reveal("pairsDock");
        auto* table = user.find<QTableWidget>("pairs");
        QTRY_COMPARE(table->rowCount(), 2);
        QCOMPARE(table->item(0, 1)->text() + ' ' + table->item(1, 1)->text(), "sunk resting");
        user.click({-4, 0});
        QVERIFY(user.document().selection() == (std::vector{Slot{0}, Slot{1}}));
        QTRY_COMPARE(table->selectedItems().value(0), table->item(1, 0));

        for (const auto& [text, rows] :
             {std::pair("coin", 1), {"worth=6", 0}, {"WORTH=5", 1}, {"", 2}}) {
            user.find<QLineEdit>("pairsFilter")->setText(text);
            QTRY_COMPARE(table->rowCount(), rows);
        }
        user.find<QComboBox>("pairsShown")->setCurrentText("Only resting");
        QTRY_VERIFY(table->rowCount() == 1 && table->item(0, 1)->text() == "resting");
    }

    void sensorsAndOneWayPlatformsHaveTickBoxes() {
        User user;
        user.startWith(sceneOf({Aabb{{0, 0}, {4, 4}}}));
        user.click({2, 2});
        for (const char* role : {sensorKey, oneWayKey}) {
            user.find<QCheckBox>(role)->click();
            QVERIFY(hasRole(user.document().scene()[Slot{0}], role));
            user.find<QCheckBox>(role)->click();
            QVERIFY(user.document().scene()[Slot{0}].properties.empty());
        }
    }
};

COLISA_TEST(LevelEditingTest)
#include "level_editing_test.moc"
