#include "gui/documents/save_dialogs.hpp"
#include "gui/editing/layers_model.hpp"
#include "helpers/user.hpp"

#include <QDialog>
#include <QLineEdit>
#include <QTableView>
#include <QTemporaryDir>

using namespace colisa;
using namespace colisa::test;

class LayersTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static Scene propsAndActors() {
        Scene scene;
        scene.add({.id = 1, .geometry = Aabb{{0, 0}, {4, 4}}, .layer = "props"});
        scene.add({.id = 2, .geometry = Circle{{4, 2}, 1}, .layer = "actors"});
        scene.add({.id = 3, .geometry = Capsule{{-9, 0}, {-6, 0}, 2}, .layer = "actors"});
        return scene;
    }

    static QTableView& tableOf(User& user) { return *user.find<QTableView>("layers"); }

    /// Each layer's name and its colour in both themes, back to front.
    static QStringList colorsOf(User& user) {
        QStringList colors;
        for (const LayerTable::Entry& entry : user.document().live().layers().inOrder()) {
            colors << layerLabel(entry.layer.name) + ':' + Theme::light().colorOf(entry).name() +
                          Theme::dark().colorOf(entry).name();
        }
        return colors;
    }

    void saveAndReopen(User& user) {
        const QString path = m_folder.filePath(QTest::currentTestFunction() + QString(".colisa"));
        QVERIFY(user.workspace().page().saveTo(path));
        closePage(user.workspace(), user.workspace().currentIndex());
        user.open(path);
    }

private Q_SLOTS:
    void layersHideLockFreezeAndRename() {
        User user;
        user.startWith(propsAndActors());
        user.watchModels();
        const QByteArray before = user.bytes();
        QTableView& table = tableOf(user);
        const QModelIndex front = table.model()->index(0, LayersModel::Name);
        QCOMPARE(front.data(), "actors");
        for (const int column : {LayersModel::Visible, LayersModel::Locked}) {
            user.clickCell(table, 0, column);
            user.click({-8, 0});
            QVERIFY(user.document().selection().empty());
            QVERIFY(user.document().live().collides(Slot{0}));
            user.clickCell(table, 0, column);
        }
        user.clickCell(table, 0, LayersModel::Static);
        user.clickCell(table, 1, LayersModel::Static);
        QVERIFY(user.document().scene()[Slot{2}].isStatic &&
                !user.document().live().collides(Slot{0}));
        table.model()->setData(front, "heroes");
        QCOMPARE(user.document().scene()[Slot{1}].layer, "heroes");
        user.document().history().setIndex(0);
        QCOMPARE(user.bytes(), before);
    }

    void aRenameInProgressStaysWithItsOwnScene() {
        User user;
        user.startWith(propsAndActors());
        const Document& first = user.document();
        user.startWith(propsAndActors());
        const Document& second = user.document();
        QTableView& table = tableOf(user);
        table.setFocus();
        table.edit(table.model()->index(0, LayersModel::Name));
        QTest::keyClicks(table.findChild<QLineEdit*>(), "heroes");
        user.workspace().setCurrentIndex(user.workspace().currentIndex() - 1);
        User::settle();
        QCOMPARE(first.scene()[Slot{1}].layer, "actors");
        QCOMPARE(second.scene()[Slot{1}].layer, "heroes");
    }

    void theMatrixSetsWhichLayersCollide() {
        User user;
        user.startWith(propsAndActors());
        user.trigger("layer.matrix");
        user.watchModels();
        user.clickCell(*user.find<QDialog>()->findChild<QTableView*>(), 0, 1);
        QVERIFY(user.document().live().pairRule().ignores("props", "actors"));
        QCOMPARE(user.document().live().collidingCount(), 0U);
    }

    void thousandsOfLayersAreAllListedAndATickDoesNotScrollThem() {
        Scene scene;
        for (int number = 0; number < 3000; ++number) {
            scene.info.layers.push_back({std::to_string(number)});
        }
        User user;
        user.startWith(scene);
        QTableView& table = tableOf(user);
        QCOMPARE(table.model()->rowCount(), 3001);
        table.scrollTo(table.model()->index(1500, 0));
        const int top = table.rowAt(0);
        user.clickCell(table, 1500, LayersModel::Visible);
        QVERIFY(user.document().scene().info.layers[1499].hidden);
        QCOMPARE(table.rowAt(0), top);
    }

    void newLayersGetDifferentColoursHoweverTheyAreMade() {
        User user;
        user.startWith(propsAndActors());
        for (int number = 0; number < 30; ++number) {
            user.trigger("layer.add");
            user.typeKeys(QString("n%1\n").arg(number));
        }
        user.document().select({Slot{2}});
        user.type("layer", "typed");
        QSet<QString> colors;
        for (const QString& layer : colorsOf(user)) {
            colors.insert(layer.section(':', 1));
        }
        QVERIFY(user.document().live().layers().isInUse("n29"));
        QCOMPARE(colors.size(), 33);
    }

    void aLayerKeepsItsColourAndDepthThroughARenameADeletionAndASave() {
        User user;
        Scene scene = propsAndActors();
        scene.add({.id = 4, .geometry = Circle{{9, 9}, 1}, .layer = "props"});
        user.startWith(scene);
        QStringList before = colorsOf(user);
        user.document().select({Slot{0}}); // the shape that first names "props"
        user.key(Qt::Key_Delete);
        saveAndReopen(user);
        QCOMPARE(colorsOf(user), before);

        user.startWith(scene);
        QAbstractItemModel& model = *tableOf(user).model();
        model.setData(model.index(0, LayersModel::Name), "heroes");
        QCOMPARE(colorsOf(user), before.replaceInStrings("actors", "heroes"));
    }

    void aSceneWhoseLayersAreAsTheyWereIsSavedWithNothingAdded() {
        User user;
        user.startWith(propsAndActors());
        const QByteArray before = user.bytes();
        saveAndReopen(user);
        QCOMPARE(user.bytes(), before);
    }

    void anEmptyLayerCanBeMadeStaticForWhatIsDrawnOnIt() {
        User user;
        user.trigger("layer.add");
        user.typeKeys("walls\n");
        user.clickCell(tableOf(user), 0, LayersModel::Static);
        saveAndReopen(user);
        user.canvas().setCamera({{0, 0}, 16});
        QTableView& table = tableOf(user);
        QCOMPARE(table.model()->index(0, LayersModel::Static).data(Qt::CheckStateRole).toInt(),
                 Qt::Checked);
        user.clickCell(table, 0, LayersModel::Name);
        user.key(Qt::Key_R);
        user.drag({0, 0}, {4, 4});
        QVERIFY(user.document().scene()[Slot{0}].isStatic);

        user.clickCell(table, 0, LayersModel::Static);
        user.drag({6, 6}, {9, 9});
        QVERIFY(!user.document().scene()[Slot{1}].isStatic);
        QVERIFY(!user.bytes().contains("static"));
    }
};

COLISA_TEST(LayersTest)
#include "layers_test.moc"
