#include "gui/main_window.hpp"

#include "gui/appearance.hpp"
#include "gui/comparing/compare_panel.hpp"
#include "gui/comparing/pairs_panel.hpp"
#include "gui/comparing/recommend_panel.hpp"
#include "gui/comparing/sweep_panel.hpp"
#include "gui/comparing/timeline.hpp"
#include "gui/comparing/why_panel.hpp"
#include "gui/documents/save_dialogs.hpp"
#include "gui/editing/layers_panel.hpp"
#include "gui/editing/outline_panel.hpp"
#include "gui/editing/properties_panel.hpp"
#include "gui/learn/lesson_panel.hpp"
#include "gui/menus/menus.hpp"
#include "gui/plugins/plugins_panel.hpp"
#include "gui/status_line.hpp"
#include "gui/widgets/job_bar.hpp"

#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QUndoView>

namespace colisa {
namespace {

/// Raised when the set of panels changes, so that an older arrangement is not restored.
constexpr int layoutVersion = 4;

void reveal(QDockWidget* dock) {
    dock->show();
    dock->raise();
}

QAction* addShowing(QMenu& menu, QDockWidget* dock, const ActionInfo& info,
                    const std::function<void()>& act) {
    return Menus::add(menu, info, [dock, act] {
        reveal(dock);
        act();
    });
}

QStringList droppedFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow() {
    applyTheme(m_preferences.theme());
    connect(&m_preferences, &Preferences::changed, this,
            [this] { applyTheme(m_preferences.theme()); });
    setWindowIcon(QIcon(":/colisa.svg"));
    setAcceptDrops(true);

    m_workspace = new Workspace(m_preferences, m_detectors);
    m_opener = new Opener(*m_workspace);
    setCentralWidget(new QWidget);
    m_column = new QVBoxLayout(centralWidget());
    m_column->setContentsMargins(0, 0, 0, 0);
    m_column->setSpacing(0);
    m_column->addWidget(m_workspace, 1);
    connect(m_workspace, &Workspace::tabCloseRequested, this,
            [this](int index) { closePage(*m_workspace, index); });
    connect(m_workspace, &Workspace::titleChanged, this, &MainWindow::showTitle);
    connect(&m_detectors, &Detectors::failed, this,
            [this](const QString& cause) { showError(this, tr("Detectors"), cause); });

    // With room for the frame, whose size is not known until the window is shown.
    resize(QSize(1500, 940).boundedTo(screen()->availableSize() - QSize(4, 32)));
    addMenusAndPanels();
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/state").toByteArray(), layoutVersion);
    showTitle();
}

MainWindow::~MainWindow() {
    // The widgets use the members, so they must go first; and the tabs last of them.
    m_workspace->disconnect();
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->blockSignals(true);
        delete dock;
    }
    delete findChild<Timeline*>();
    delete menuBar();
    delete statusBar();
    delete centralWidget();
}

void MainWindow::addMenusAndPanels() {
    auto* status = new StatusLine(*m_workspace, m_opener->reading());
    setStatusBar(status);
    const MenuContext context{*this, *m_workspace, *m_opener, m_preferences,
                              addBar(Qt::TopToolBarArea, "actions", 18)};
    Menus::fillFile(*menuBar()->addMenu(tr("&File")), context);
    QMenu& edit = *menuBar()->addMenu(tr("&Edit"));
    Menus::fillEdit(edit, context);
    QMenu& view = *menuBar()->addMenu(tr("&View"));
    Menus::fillView(view, context);
    Menus::fillTools(*menuBar()->addMenu(tr("&Tools")), addBar(Qt::LeftToolBarArea, "tools", 22),
                     context, [status](const QString& hint) { status->setHint(hint); });
    QMenu& shape = *menuBar()->addMenu(tr("&Shape"));
    Menus::fillShape(shape, context);

    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    Menus::fillLanguage(*view.addMenu(tr("L&anguage")),
                        [this] { return m_wantsRestart = close(); });
    QMenu& panels = *view.addMenu(tr("&Panels"));
    addEditingPanels(panels, edit);
    addComparingPanels(panels, context.toolBar);
    addLessonPanel(panels, addPluginsPanel(panels));
    m_lowerTabs.front()->raise();
    Menus::add(*menuBar()->addMenu(tr("&Help")), {"about", tr("&About colisa")}, [this] {
        QMessageBox::about(this, tr("About colisa"),
                           tr("colisa %1, a workbench for 2D collision detection.\nMIT licence. "
                              "Built with Qt and Boost.Geometry.")
                               .arg(COLISA_VERSION));
    });

    auto* onCanvas = new QMenu(this);
    for (const char* name : {"cut", "copy", "paste", "duplicate", "delete"}) {
        onCanvas->addAction(edit.findChild<QAction*>(name));
    }
    onCanvas->addSeparator();
    onCanvas->addActions(shape.actions());
    connect(m_workspace, &Workspace::menuRequested, onCanvas,
            [onCanvas] { onCanvas->popup(QCursor::pos()); });
}

void MainWindow::addEditingPanels(QMenu& panels, QMenu& edit) {
    auto* layers = new LayersPanel(*m_workspace, m_preferences);
    auto* outline = new OutlinePanel(*m_workspace);
    auto* history = new QUndoView(&m_workspace->history());
    history->setEmptyLabel(tr("Start"));
    QDockWidget* propertiesDock =
        addPanel(panels, Qt::RightDockWidgetArea, "propertiesDock", tr("Properties"),
                 new PropertiesPanel(*m_workspace, m_preferences));
    QDockWidget* layersDock =
        addPanel(panels, Qt::RightDockWidgetArea, "layersDock", tr("Layers"), layers);
    QDockWidget* outlineDock =
        addPanel(panels, Qt::RightDockWidgetArea, "outlineDock", tr("Outline"), outline);
    tabifyDockWidget(layersDock, outlineDock);
    tabifyDockWidget(outlineDock, addPanel(panels, Qt::RightDockWidgetArea, "historyDock",
                                           tr("History"), history));
    layersDock->raise();
    propertiesDock->setMinimumWidth(19 * fontMetrics().height());
    resizeDocks({propertiesDock, layersDock}, {height() * 6 / 10, height() * 4 / 10}, Qt::Vertical);

    Menus::add(edit, {"find", tr("&Find Shapes"), {QKeySequence::Find}}, [=] {
        reveal(outlineDock);
        outline->focusSearch();
    });
    menuBar()->addMenu(tr("&Layer"))->addActions(layers->layerActions());
}

void MainWindow::addComparingPanels(QMenu& panels, QToolBar& toolBar) {
    auto* timeline = new Timeline(*m_workspace, m_detectors, m_preferences);
    centralWidget()->layout()->addWidget(timeline);
    menuBar()->addMenu(tr("&Motion"))->addActions(timeline->motionActions());

    auto* comparing = new ComparePanel(*m_workspace, m_detectors, m_preferences);
    auto* pairs = new PairsPanel(*m_workspace);
    auto* sweeping = new SweepPanel(*m_workspace, m_detectors, comparing->chains(), m_preferences);
    auto* recommending = new RecommendPanel(*m_workspace, m_detectors);
    QDockWidget* compareDock = addLowerTab(panels, "compareDock", tr("Compare"), comparing);
    QDockWidget* pairsDock = addLowerTab(panels, "pairsDock", tr("Pairs"), pairs);
    QDockWidget* whyDock =
        addLowerTab(panels, "whyDock", tr("Why"), new WhyPanel(*m_workspace, m_detectors));
    QDockWidget* sweepDock = addLowerTab(panels, "sweepDock", tr("Sweep"), sweeping);
    QDockWidget* recommendDock =
        addLowerTab(panels, "recommendDock", tr("Recommend"), recommending);
    resizeDocks({compareDock}, {std::min(height() * 3 / 10, 17 * fontMetrics().height())},
                Qt::Vertical);

    QMenu& menu = *menuBar()->addMenu(tr("&Compare"));
    toolBar.addSeparator();
    toolBar.addAction(addShowing(menu, compareDock,
                                 {"compare", tr("&Compare Ticked Chains"), {Qt::Key_F5}},
                                 [=] { comparing->compareTicked(); }));
    QAction* cancel = Menus::add(menu, {"cancel-compare", tr("C&ancel"), {tr("Shift+F5")}},
                                 [=] { comparing->comparing().cancel(); });
    cancel->setEnabled(false);
    connect(&comparing->comparing(), &Job::runningChanged, cancel, &QAction::setEnabled);
    addShowing(menu, compareDock, {"report", tr("&Export Report..."), {tr("Ctrl+Shift+E")}},
               [=] { comparing->exportReport(); });
    menu.addSeparator();
    toolBar.addAction(Menus::add(menu, {"panes", tr("Add &Pane, Side by Side"), {tr("Ctrl+T")}},
                                 [this] { m_workspace->page().panes().addPane(); }));
    Menus::add(menu, {"close-panes", tr("C&lose Panes"), {tr("Ctrl+Shift+T")}},
               [this] { m_workspace->page().panes().setChains({}); });
    addShowing(menu, whyDock, {"why", tr("&Why: Explain the Selected Pair"), {tr("W")}}, [] {});
    addShowing(menu, pairsDock, {"save-pair", tr("Save Pa&ir as Scene...")},
               [=] { pairs->askAndSave(); });
    menu.addSeparator();
    addShowing(menu, sweepDock, {"sweep", tr("&Sweep"), {Qt::Key_F7}}, [=] { sweeping->run(); });
    addShowing(menu, recommendDock, {"recommend", tr("&Recommend a Chain"), {Qt::Key_F8}},
               [=] { recommending->run(); });
    menu.addSeparator();
    Menus::add(menu, {"hide-results", tr("Show or &Hide These Panels"), {Qt::Key_F9}}, [this] {
        const bool show = m_lowerTabs.front()->isHidden();
        for (QDockWidget* dock : m_lowerTabs) {
            dock->setVisible(show);
        }
    });
}

PluginsPanel& MainWindow::addPluginsPanel(QMenu& panels) {
    auto* plugins = new PluginsPanel(*m_workspace, m_detectors, m_preferences);
    QDockWidget* dock = addLowerTab(panels, "pluginsDock", tr("Plugins"), plugins);
    QMenu& menu = *menuBar()->addMenu(tr("&Plugins"));
    addShowing(menu, dock, {"new-plugin", tr("&New Plugin...")}, [=] { plugins->askForNew(); });
    addShowing(menu, dock, {"add-plugin", tr("&Add Plugin File...")}, [=] { plugins->askToAdd(); });
    addShowing(menu, dock, {"check-plugin", tr("&Check"), {Qt::Key_F4}},
               [=] { plugins->checkChosen(); });
    addShowing(menu, dock, {"error-map", tr("&Error Map")}, [] {});
    Menus::add(menu, {"reload-plugins", tr("&Reload All")}, [this] { m_detectors.search(); });
    return *plugins;
}

void MainWindow::addLessonPanel(QMenu& panels, PluginsPanel& plugins) {
    auto* lessons = new LessonPanel(*m_workspace, m_detectors);
    QDockWidget* dock =
        addPanel(panels, Qt::LeftDockWidgetArea, "lessonDock", tr("Lesson"), lessons);
    dock->setMinimumWidth(20 * fontMetrics().height());
    dock->hide();
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    QMenu& menu = *menuBar()->addMenu(tr("Lear&n"));
    for (std::size_t index = 0; const Lesson& lesson : allLessons()) {
        addShowing(menu, dock, {"lesson-" + lesson.key, lesson.title()},
                   [=] { lessons->open(index); });
        ++index;
    }
    connect(lessons, &LessonPanel::opened, this, [this](const Lesson& lesson) {
        findChild<QAction*>("select")->trigger();
        m_lesson = lesson.key;
        if (!lesson.panel.isEmpty()) {
            reveal(findChild<QDockWidget*>(lesson.panel));
        }
    });
    connect(lessons, &LessonPanel::actionWanted, this, [this](const QString& name) {
        if (const auto& panes = m_workspace->document().scene().info.compare;
            name == "compare" && !panes.empty()) {
            findChild<ChainList*>()->tickOnly(panes);
        }
        findChild<QAction*>(name)->trigger();
    });
    connect(lessons, &LessonPanel::exerciseWanted, this, [this, &plugins](const QString& key) {
        if (const QString name = plugins.askForNew("exercise-" + key, "my-" + key);
            !name.isEmpty()) {
            m_workspace->page().panes().setChains({name.toStdString()});
        }
    });
}

QString MainWindow::lesson() const {
    return findChild<QDockWidget*>("lessonDock")->isHidden() ? QString() : m_lesson;
}

void MainWindow::resumeLesson(const QString& key) {
    findChild<QDockWidget*>("lessonDock")->hide();
    if (auto* action = findChild<QAction*>("lesson-" + key)) {
        action->trigger();
    }
}

QDockWidget* MainWindow::addLowerTab(QMenu& menu, const QString& name, const QString& title,
                                     QWidget* panel) {
    QDockWidget* dock = addPanel(menu, Qt::BottomDockWidgetArea, name, title, panel);
    panel->setMinimumWidth(300);          // cramped is better than a window wider than the screen
    dock->setTitleBarWidget(new QWidget); // its tab names it, and height is scarce
    if (!m_lowerTabs.isEmpty()) {
        tabifyDockWidget(m_lowerTabs.back(), dock);
    }
    return m_lowerTabs.emplace_back(dock);
}

QDockWidget* MainWindow::addPanel(QMenu& menu, Qt::DockWidgetArea area, const QString& name,
                                  const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(panel);
    if (auto* own = qobject_cast<DocumentPanel*>(panel)) {
        connect(dock, &QDockWidget::visibilityChanged, own, &DocumentPanel::setInFront);
    }
    addDockWidget(area, dock);
    if (menu.actions().size() < 9) { // Ctrl+0 is the view's
        dock->toggleViewAction()->setShortcut(tr("Ctrl+%1").arg(menu.actions().size() + 1));
    }
    menu.addAction(dock->toggleViewAction());
    return dock;
}

QToolBar& MainWindow::addBar(Qt::ToolBarArea area, const QString& name, int iconSize) {
    auto* bar = new QToolBar;
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({iconSize, iconSize});
    bar->toggleViewAction()->setVisible(false);
    addToolBar(area, bar);
    return *bar;
}

void MainWindow::showTitle() {
    // Doubled, the mark's placeholder is plain text.
    setWindowTitle(tr("%1[*] - colisa").arg(m_workspace->page().name().replace("[*]", "[*][*]")));
    setWindowModified(m_workspace->page().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_opener->reading().cancel();
    event->setAccepted(mayCloseAll(*m_workspace));
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/state", saveState(layoutVersion));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event->mimeData()).isEmpty()) {
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction); // never a move, after which the source deletes the file
    event->accept();
    m_opener->open(droppedFiles(*event->mimeData()));
}

} // namespace colisa
