#pragma once

#include "gui/documents/document_panel.hpp"

#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace colisa {

struct ActionInfo {
    QString name; ///< Lessons and tests find it by this, which also names its icon, if it has one.
    QString text;
    QList<QKeySequence> shortcuts{};
};

/// What each of the user's jobs (editing, comparing, plugins) and the lessons use to add their
/// menus and panels to the window. These appear in the order in which they are added.
class WindowParts {
    Q_DECLARE_TR_FUNCTIONS(colisa::WindowParts)

public:
    using Act = std::function<void()>;

    WindowParts(QMainWindow& window, Workspace& workspace);

    QMainWindow& window() const { return m_window; }
    Workspace& workspace() const { return m_workspace; }
    QToolBar& toolBar() const { return m_toolBar; }
    QMenu& panelsMenu() const { return *m_panelsMenu; }
    const QList<QDockWidget*>& lowerTabs() const { return m_lowerTabs; }

    QMenu& addMenu(const QString& title);
    QToolBar& addToolBar(Qt::ToolBarArea area, const QString& name, int iconSize);

    QAction* add(QMenu& menu, const ActionInfo& info, const Act& act);

    /// Adds an action that is enabled only while at least `least` shapes are selected.
    QAction* addForSelection(QMenu& menu, const ActionInfo& info, const Act& act,
                             std::size_t least = 1);

    /// Adds an action that first brings a panel to the front.
    QAction* addForPanel(
        QMenu& menu, DocumentPanel* panel, const ActionInfo& info, const Act& act = [] {});

    /// Every action that has a name. It is for names that come from data, such as a lesson's links.
    const QHash<QString, QAction*>& actions() const { return m_actions; }

    /// The saved layout knows a panel by its `name`. A lower tab goes below the canvas.
    QDockWidget* addPanel(Qt::DockWidgetArea area, const QString& name, const QString& title,
                          QWidget* panel);
    QDockWidget* addLowerTab(const QString& name, const QString& title, QWidget* panel);

private:
    QMainWindow& m_window;
    Workspace& m_workspace;
    QToolBar& m_toolBar;
    QMenu* m_panelsMenu;
    QList<QDockWidget*> m_lowerTabs;
    QHash<QString, QAction*> m_actions;
};

} // namespace colisa
