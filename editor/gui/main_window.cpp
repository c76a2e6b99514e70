#include "gui/main_window.hpp"

#include "gui/appearance.hpp"
#include "gui/application.hpp"
#include "gui/documents/save_dialogs.hpp"
#include "gui/editing/editing_ui.hpp"
#include "gui/editing/problems_panel.hpp"
#include "gui/editing/shaping/shaping_bar.hpp"
#include "gui/menus/menus.hpp"
#include "gui/start_screen.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"

#include <QMenuBar>
#include <QMimeData>
#include <QSettings>

namespace colisa {
namespace {

QStringList droppedFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            const QByteArray encoded = url.path(QUrl::FullyEncoded).toLatin1();
            paths.append(textFromBytes(QByteArray::fromPercentEncoding(encoded).toStdString()));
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
    m_column = layOut(*centralWidget(), columnOf({{m_work, 1}}), {}, 0);
    m_parts.emplace(*this, *m_workspace, *layOut(*m_work, columnOf({{m_workspace, 1}}), {}, 0));
    connect(m_workspace, &Workspace::tabCloseRequested, this,
            [this](int index) { closePage(*m_workspace, index); });
    connect(m_workspace, &Workspace::titleChanged, this, &MainWindow::showTitle);
    connect(&m_detectors, &Detectors::failed, this,
            [this](const QString& cause) { showError(this, tr("Detectors"), cause); });
    if (const Application* application = Application::current()) {
        connect(application, &Application::faulted, this, &MainWindow::showFault,
                Qt::QueuedConnection);
    }

    resize(fittingScreen(*this, {1500, 940}));
    // This must come before the tools hear of a new page, since they too leave the first screen.
    for (const auto signal : {&Workspace::pageChanged, &Workspace::pageAskedFor}) {
        connect(m_workspace, signal, this, [this] {
            if (panels().mode() == Mode::Start) {
                panels().setMode(Mode::Edit);
            }
        });
    }
    addMenusAndPanels();
    addStartScreen();
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    m_parts->panels().restore(settings);
    showTitle();
}

MainWindow::~MainWindow() {
    // The widgets use the members, so they must go first. The tabs go last, as the rest use them.
    m_workspace->disconnect();
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->blockSignals(true);
        delete dock;
    }
    qDeleteAll(centralWidget()->findChildren<DocumentPanel*>());
    delete m_start;
    delete menuBar();
    delete statusBar();
    delete centralWidget();
}

void MainWindow::addMenusAndPanels() {
    m_status = new StatusLine(*m_workspace, m_opener->reading());
    setStatusBar(m_status);

    WindowParts& parts = *m_parts;
    QMenu& file = parts.addMenu(tr("&File"));
    QMenu& edit = parts.addMenu(tr("&Edit"));
    QMenu& view = parts.addMenu(tr("&View"));
    Menus::addModes(view, parts);
    Menus::fillFile(file, parts, *m_opener);
    QAction* selectTool = EditingUi::addTo(parts, edit, *m_status);
    QMenu& reshape = parts.addMenu(tr("&Reshape"));
    ShapingBar::addTo(parts, reshape);
    Menus::fillView(view, parts, [this] {
        m_wantsRestart = close();
        return m_wantsRestart;
    });
    parts.toolBar().addSeparator();
    const ComparingUi comparing = ComparingUi::addTo(parts);
    m_lessons = new LessonPanel(parts, selectTool, comparing, PluginsPanel::addTo(parts));
    ProblemsPanel::addTo(parts, reshape);
    QMenu& help = parts.addMenu(tr("&Help"));
    Menus::fillHelp(help, parts);

    // The commands of the other menus work on the canvas, so they bring it into view.
    for (const QAction* title : menuBar()->actions()) {
        if (const QMenu* menu = title->menu(); menu != &file && menu != &view && menu != &help) {
            connect(menu, &QMenu::triggered, &parts.panels(), &Panels::leaveStart);
        }
    }
    connect(&parts.panels(), &Panels::modeChanging, this,
            [this] { m_workspace->page().panes().keepInView(); });
}

void MainWindow::addStartScreen() {
    m_start = new StartScreen(*m_parts, *m_opener);
    m_column->addWidget(m_start, 1);
    m_work->setMinimumWidth(200); // cramped is better than a window wider than the screen
    // A job's panels are laid out just before the first screen goes, and it must not squeeze them.
    m_start->setMinimumSize(1, 1);
    m_start->hide();
    m_work->show();
    connect(&panels(), &Panels::modeChanged, this, &MainWindow::showStartOrWork);
    connect(m_workspace, &Workspace::lastPageClosed, this,
            [this] { panels().setMode(Mode::Start); });
}

void MainWindow::showStartOrWork() {
    const bool isStart = panels().mode() == Mode::Start;
    if (m_work->isHidden() == isStart) {
        return;
    }
    m_work->setHidden(isStart);
    m_start->setVisible(isStart);
    m_status->showScene(!isStart);
    showTitle();
    focusCentre();
}

void MainWindow::focusCentre() {
    if (panels().mode() == Mode::Start) {
        m_start->setFocus();
    } else {
        m_workspace->canvas().setFocus();
    }
}

void MainWindow::showTitle() {
    if (panels().mode() == Mode::Start) {
        setWindowTitle("colisa[*]");
        return;
    }
    // Qt shows "[*]" as the mark of unsaved changes, so a name that holds it must double it.
    setWindowTitle(tr("%1[*] - colisa").arg(m_workspace->page().name().replace("[*]", "[*][*]")));
    setWindowModified(m_workspace->page().isModified());
}

void MainWindow::showFault(const QString& cause) {
    if (m_fault) { // one that is thrown in painting comes again with every repaint
        return;
    }
    m_fault = new Banner(tr("%1. Your work is still here. Save it, and start colisa again if "
                            "anything looks wrong.")
                             .arg(cause));
    m_column->insertWidget(0, m_fault);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->ignore(); // so that the window stays open if any of this throws
    m_opener->reading().cancel();
    event->setAccepted(mayCloseAll(*m_workspace));
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    m_parts->panels().save(settings);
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
