#include "gui/window_parts.hpp"

#include "gui/appearance.hpp"
#include "gui/widgets/controls.hpp"

#include <QFile>
#include <QMenuBar>

namespace colisa {

WindowParts::WindowParts(QMainWindow& window, Workspace& workspace, QBoxLayout& canvasColumn)
    : m_window(window), m_workspace(workspace), m_canvasColumn(canvasColumn),
      m_toolBar(addToolBar(Qt::TopToolBarArea, "actions", 18)), m_panels(window) {}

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

QToolButton* WindowParts::addButton(QAction* action, std::optional<Mode> mode) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIconSize(m_toolBar.iconSize());
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus); // the keyboard reaches the same command in its menu
    QAction* place = m_toolBar.addWidget(button);
    QObject::connect(&m_panels, &Panels::modeChanged, place,
                     [this, place, mode] { place->setVisible(!mode || mode == m_panels.mode()); });
    return button;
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
    const QString title =
        info.shortcuts.isEmpty()
            ? action->iconText()
            : tr("%1 (%2)").arg(action->iconText(),
                                info.shortcuts.front().toString(QKeySequence::NativeText));
    action->setToolTip(plainToolTip((title + '\n' + info.hint).trimmed()));
    action->setStatusTip(info.hint);
    QObject::connect(action, &QAction::triggered, action, act);
    return action;
}

QAction* WindowParts::addForSelection(QMenu& menu, const ActionInfo& info, const Act& act,
                                      std::size_t least) {
    QAction* action = add(menu, info, act);
    const auto update = [this, action, least] {
        action->setEnabled(m_panels.mode() != Mode::Start &&
                           m_workspace.document().selection().size() >= least);
    };
    QObject::connect(&m_workspace, &Workspace::selectionChanged, action, update);
    QObject::connect(&m_panels, &Panels::modeChanged, action, update);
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

} // namespace colisa
