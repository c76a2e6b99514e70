#include "gui/documents/examples.hpp"
#include "helpers/user.hpp"
#include "scene/recorded_scene.hpp"

#include <QListWidget>
#include <QPushButton>
#include <QSettings>

using namespace colisa;
using namespace colisa::test;

namespace {

/// The names of the panels that are open, in front or behind a tab.
QStringList openPanels(const QMainWindow& window) {
    QStringList names;
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        if (!dock->isHidden()) {
            names << dock->objectName().chopped(4);
        }
    }
    names.sort();
    return names;
}

bool isPanelInFront(User& user, const QString& name) {
    return !user.find<QDockWidget>(name)->visibleRegion().isEmpty();
}

void clickEntry(QListWidget& list, int row) {
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.item(row)).center());
    User::settle();
}

} // namespace

class ModesTest : public QObject {
    Q_OBJECT

    const QStringList m_editing{"art", "history", "layers", "outline", "properties"};
    const QStringList m_comparing{"compare", "pairs", "recommend", "sweep", "why"};

private Q_SLOTS:
    void eachJobShowsOnlyItsOwnPanels() {
        User user;
        user.window().resize(1280, 720);
        User::settle();
        QCOMPARE(openPanels(user.window()), m_editing);
        QVERIFY(user.canvas().width() * user.canvas().height() > 1280 * 720 * 6 / 10);
        user.key(Qt::Key_2, Qt::AltModifier);
        QCOMPARE(openPanels(user.window()), m_comparing);
        QVERIFY(isPanelInFront(user, "compareDock"));
        user.key(Qt::Key_3, Qt::AltModifier);
        QCOMPARE(openPanels(user.window()), QStringList{"plugins"});
        user.key(Qt::Key_1, Qt::AltModifier);
        QCOMPARE(openPanels(user.window()), m_editing);
        QVERIFY(user.canvas().hasFocus());
    }

    void aJobIsAsItWasLeft() {
        User user;
        user.key(Qt::Key_7, Qt::ControlModifier);
        user.key(Qt::Key_8, Qt::ControlModifier);
        user.key(Qt::Key_8, Qt::ControlModifier); // it is in front, so this closes it
        user.key(Qt::Key_7, Qt::ControlModifier);
        user.reveal("whyDock");
        const QSize size = user.canvas().size();
        for (int round = 0; round < 5; ++round) {
            user.trigger("mode-plugins");
            user.trigger("mode-compare");
        }
        QCOMPARE(openPanels(user.window()), (QStringList{"compare", "pairs", "recommend", "why"}));
        QVERIFY(isPanelInFront(user, "whyDock"));
        QCOMPARE(user.canvas().size(), size);

        user.key(Qt::Key_F9);
        QCOMPARE(openPanels(user.window()), QStringList());
        user.trigger("mode-edit");
        user.trigger("mode-compare");
        QCOMPARE(openPanels(user.window()), m_comparing);
        user.trigger("mode-edit");
        user.key(Qt::Key_1, Qt::ControlModifier);
        user.trigger("reset-panels");
        QCOMPARE(openPanels(user.window()), m_editing);
    }

    void theReleasedKeysReachTheirPanelsFromAnyJob_data() {
        QTest::addColumn<QKeySequence>("key");
        QTest::addColumn<QString>("panel");
        const QStringList numbered{"properties", "layers", "outline", "history",  "compare",
                                   "pairs",      "why",    "sweep",   "recommend"};
        for (int number = 1; const QString& panel : numbered) {
            QTest::addRow("%d", number) << QKeySequence(QString("Ctrl+%1").arg(number)) << panel;
            ++number;
        }
        for (const auto& [key, panel] : {std::pair("F5", "compare"),
                                         {"W", "why"},
                                         {"F7", "sweep"},
                                         {"F8", "recommend"},
                                         {"F4", "plugins"},
                                         {"F3", "problems"},
                                         {"Ctrl+F", "outline"}}) {
            QTest::newRow(key) << QKeySequence(key) << panel;
        }
    }

    void theReleasedKeysReachTheirPanelsFromAnyJob() {
        QFETCH(QKeySequence, key);
        QFETCH(QString, panel);
        User user;
        for (const Mode mode : {Mode::Start, panel == "plugins" ? Mode::Edit : Mode::Plugins}) {
            user.window().panels().setMode(mode);
            User::settle();
            QTest::keySequence(&user.window(), key);
            QVERIFY(isPanelInFront(user, panel + "Dock"));
            QVERIFY(user.canvas().isVisible());
        }
    }

    void theJobAndItsPanelsAreKeptBetweenRuns() {
        User user;
        user.key(Qt::Key_1, Qt::ControlModifier);
        user.trigger("mode-compare");
        QVERIFY(user.window().close());
        MainWindow again;
        again.show();
        QCOMPARE(openPanels(again), m_comparing);
        again.panels().setMode(Mode::Edit);
        QCOMPARE(openPanels(again), (QStringList{"art", "history", "layers", "outline"}));
    }

    void sizesAndTabsSurviveRunsThatStartOnTheFirstScreen() {
        User user;
        user.window().resize(780, 560); // which the screen of the tests has room for
        user.reveal("outlineDock");
        user.trigger("lesson-aabb");
        user.trigger("mode-edit");
        const int height = user.find<QDockWidget>("propertiesDock")->height();
        QVERIFY(user.window().close());
        for (int run = 0; run < 3; ++run) {
            MainWindow again;
            again.panels().setMode(Mode::Start);
            again.show();
            again.panels().setMode(Mode::Edit);
            User::settle();
            QCOMPARE(openPanels(again), m_editing);
            QCOMPARE(again.findChild<QDockWidget*>("propertiesDock")->height(), height);
            QVERIFY(!again.findChild<QDockWidget*>("outlineDock")->visibleRegion().isEmpty());
            QVERIFY(again.close());
        }
    }

    void onTheFirstScreenNoCommandTouchesTheHiddenScene() {
        User user;
        user.trigger("example-forest");
        user.key(Qt::Key_A, Qt::ControlModifier);
        user.trigger("mode-plugins");
        user.trigger("start");
        QTest::keyClick(user.window().windowHandle(), Qt::Key_Delete);
        QCOMPARE(user.document().history().count(), 0);
        QVERIFY(!user.find<QAction>("save")->isEnabled());
        QTest::mouseClick(user.find<QPushButton>("start-new"), Qt::LeftButton);
        QCOMPARE(user.window().panels().mode(), Mode::Edit);
    }

    /// The first release saved only Qt's state of the window, with every panel on show at once.
    void aLayoutOfTheFirstReleaseIsKept() {
        const User user;
        QMainWindow released;
        const auto addDock = [&](const QString& name, Qt::DockWidgetArea area) {
            auto* dock = named(name + "Dock", new QDockWidget);
            released.addDockWidget(area, dock);
            return dock;
        };
        addDock("properties", Qt::RightDockWidgetArea);
        addDock("layers", Qt::LeftDockWidgetArea);
        addDock("history", Qt::RightDockWidgetArea)->hide();
        QDockWidget* compare = addDock("compare", Qt::BottomDockWidgetArea);
        released.tabifyDockWidget(compare, addDock("plugins", Qt::BottomDockWidgetArea));
        released.show();
        QSettings().setValue("window/state", released.saveState(4));

        MainWindow window;
        window.show();
        QCOMPARE(openPanels(window), (QStringList{"art", "layers", "outline", "properties"}));
        QCOMPARE(window.dockWidgetArea(window.findChild<QDockWidget*>("layersDock")),
                 Qt::LeftDockWidgetArea);
        window.panels().setMode(Mode::Plugins);
        QCOMPARE(openPanels(window), QStringList{"plugins"});
    }

    void whatWasInViewStaysSoAsPanesAreAdded() {
        User user;
        QTRY_VERIFY(user.workspace().detectors().catalogue().find("aabb"));
        user.canvas().setCamera({{300, -40}, 7});
        const Aabb seen = user.canvas().camera().visible(-1);
        for (const std::size_t count : {2, 3, 4}) {
            user.key(Qt::Key_T, Qt::ControlModifier);
            user.trigger(count == 3 ? "mode-compare" : "mode-edit");
            QCOMPARE(user.document().scene().info.compare.size(), count);
            for (std::size_t pane = 0; pane < count; ++pane) {
                const Aabb shown =
                    user.workspace().page().panes().canvasAt(pane).camera().visible();
                QVERIFY(merged(shown, seen) == shown);
            }
        }
        user.trigger("close-panes");
        QCOMPARE(user.canvas().camera().scale, 7.0);
    }

    void aVisitToTheFirstScreenChangesNoSize() {
        User user;
        const QSize small(760, 540);
        user.window().resize(small);
        for (const QString name : {"problemsDock", "compareDock", "pluginsDock"}) {
            user.reveal(name);
            auto* dock = user.find<QDockWidget>(name);
            user.window().resizeDocks({dock}, {280}, Qt::Vertical);
            User::settle();
            const QSize before = dock->size();
            user.trigger("start");
            User::settle();
            user.reveal(name);
            User::settle();
            QCOMPARE(dock->size(), before);
            QCOMPARE(user.window().size(), small);
        }
    }

    void theFirstScreenOffersExamplesLessonsAndRecentFiles() {
        User user;
        for (int row = 0; const Example& example : allExamples()) {
            user.trigger("start");
            QCOMPARE(openPanels(user.window()), QStringList());
            QVERIFY(!user.canvas().isVisible());
            clickEntry(*user.find<QListWidget>("examples"), row++);
            QVERIFY(user.canvas().hasFocus());
            QCOMPARE(user.workspace().page().name(), example.title);
            QVERIFY(busiestFrameOf(user.document().scene()).size() > 10);
            QVERIFY(!user.workspace().page().findChild<Banner*>()); // so no art is missing
        }
        QCOMPARE(user.workspace().count(), 2);

        const QString path = allExamples().front().path();
        user.open(path);
        user.trigger("start");
        clickEntry(*user.find<QListWidget>("recentFiles"), 0);
        QCOMPARE(user.workspace().page().path(), path);
        QVERIFY(user.canvas().hasFocus());

        user.trigger("start");
        user.find<QListWidget>("lessons")->setFocus();
        user.typeKeys("\n");
        QVERIFY(isPanelInFront(user, "lessonDock"));
    }

    void closingTheLastTabShowsTheFirstScreenAndAToolLeavesIt() {
        User user;
        user.key(Qt::Key_W, Qt::ControlModifier);
        QCOMPARE(user.window().panels().mode(), Mode::Start);
        user.typeKeys("r");
        QCOMPARE(user.window().panels().mode(), Mode::Edit);
        user.drag({0, 0}, {2, 2});
        QCOMPARE(user.document().scene().size(), 1U);
    }
};

COLISA_TEST(ModesTest)
#include "modes_test.moc"
