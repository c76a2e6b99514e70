#include "gui/window_parts.hpp"

#include "gui/appearance.hpp"
#include "gui/widgets/controls.hpp"

#include <QFile>
#include <QMenuBar>

namespace colisa {

WindowParts::WindowParts(QMainWindow& window, Workspace& workspace)
    : m_window(window), m_workspace(workspace),
      m_toolBar(addToolBar(Qt::TopToolBarArea, "actions", 18)),
      m_panelsMenu(new QMenu(tr("&Panels"), window.menuBar())) {}

QMenu& WindowParts::addMenu(const QString& title) {
    return *m_window.menuBar()->addMenu(title);
}

QToolBar& WindowParts::addToolBar(Qt::ToolBarArea area, const QString& name, int iconSize) {
    auto* bar = named(name, new QToolBar);
    bar->setMovable(false);
    bar->setIconSize({iconSize, iconSize});
    bar->toggleViewAction()->setVisible(false);
    m_window.addToolBar(area, bar);
    return *bar;
}

QAction* WindowParts::add(QMenu& menu, const ActionInfo& info, const Act& act) {
    QAction* action = named(info.name, menu.addAction(info.text));
    action->setShortcuts(info.shortcuts);
    if (!info.name.isEmpty()) {
        m_actions[info.name] = action;
    }
    if (QFile::exists(":/icons/" + info.name + ".svg")) {
        action->setIcon(themedIcon(info.name));
    }
    if (!info.shortcuts.isEmpty()) {
        action->setToolTip(tr("%1 (%2)").arg(
            action->iconText(), info.shortcuts.front().toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, action, act);
    return action;
}

QAction* WindowParts::addForSelection(QMenu& menu, const ActionInfo& info, const Act& act,
                                      std::size_t least) {
    QAction* action = add(menu, info, act);
    const auto update = [this, action, least] {
        action->setEnabled(m_workspace.document().selection().size() >= least);
    };
    QObject::connect(&m_workspace, &Workspace::selectionChanged, action, update);
    update();
    return action;
}

QAction* WindowParts::addForPanel(QMenu& menu, DocumentPanel* panel, const ActionInfo& info,
                                  const Act& act) {
    return add(menu, info, [panel, act] {
        panel->reveal();
        act();
    });
}

QDockWidget* WindowParts::addPanel(Qt::DockWidgetArea area, const QString& name,
                                   const QString& title, QWidget* panel) {
    auto* dock = named(name, new QDockWidget(title));
    dock->setWidget(panel);
    if (auto* own = qobject_cast<DocumentPanel*>(panel)) {
        QObject::connect(dock, &QDockWidget::visibilityChanged, own, &DocumentPanel::setInFront);
    }
    m_window.addDockWidget(area, dock);
    m_panelsMenu->addAction(dock->toggleViewAction());
    if (const auto number = m_panelsMenu->actions().size(); number <= 9) { // Ctrl+0 is Fit Scene
        dock->toggleViewAction()->setShortcut(tr("Ctrl+%1").arg(number));
    }
    return dock;
}

QDockWidget* WindowParts::addLowerTab(const QString& name, const QString& title, QWidget* panel) {
    QDockWidget* dock = addPanel(Qt::BottomDockWidgetArea, name, title, panel);
    panel->setMinimumWidth(300);          // cramped is better than a window wider than the screen
    dock->setTitleBarWidget(new QWidget); // its tab names it, and height is scarce
    if (!m_lowerTabs.isEmpty()) {
        m_window.tabifyDockWidget(m_lowerTabs.back(), dock);
    }
    return m_lowerTabs.emplace_back(dock);
}

} // namespace colisa
