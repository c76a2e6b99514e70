#pragma once

#include "gui/documents/document_panel.hpp"
#include "gui/panels.hpp"

#include <QBoxLayout>
#include <QToolBar>
#include <QToolButton>

namespace colisa {

struct ActionInfo {
    QString name; ///< Lessons and tests find it by this, which also names its icon, if it has one.
    QString text;
    QList<QKeySequence> shortcuts{};

    /// Says what it is for, where its text does not. The search for commands looks here too.
    QString hint{};
};

/// What each of the user's jobs (editing, comparing, plugins) and the lessons use to add their
/// menus and panels to the window. These appear in the order in which they are added.
class WindowParts {
    Q_DECLARE_TR_FUNCTIONS(colisa::WindowParts)

public:
    using Act = std::function<void()>;

    WindowParts(QMainWindow& window, Workspace& workspace, QBoxLayout& canvasColumn);

    QMainWindow& window() const { return m_window; }
    Workspace& workspace() const { return m_workspace; }
    QToolBar& toolBar() const { return m_toolBar; }

    /// Holds the tabs. A bar may go above them or below.
    QBoxLayout& canvasColumn() const { return m_canvasColumn; }
    Panels& panels() { return m_panels; }

    QMenu& addMenu(const QString& title);
    QToolBar& addToolBar(Qt::ToolBarArea area, const QString& name, int iconSize);

    /// Gives the action a button in the tool bar, with its text. If there is a `mode`, the button
    /// is there only in that one.
    QToolButton* addButton(QAction* action, std::optional<Mode> mode = {});

    QAction* add(QMenu& menu, const ActionInfo& info, const Act& act);

    /// Adds an action that is disabled on the first screen, where no scene is in view.
    QAction* addForScene(QMenu& menu, const ActionInfo& info, const Act& act) {
        return addForSelection(menu, info, act, 0);
    }

    /// The same, for an action that is enabled only while at least `least` shapes are selected.
    QAction* addForSelection(QMenu& menu, const ActionInfo& info, const Act& act,
                             std::size_t least = 1);

    /// Adds an action that first brings a panel to the front.
    QAction* addForPanel(
        QMenu& menu, DocumentPanel* panel, const ActionInfo& info, const Act& act = [] {});

    /// Every action that has a name. It is for names that come from data, such as a lesson's links.
    const QHash<QString, QAction*>& actions() const { return m_actions; }

private:
    QMainWindow& m_window;
    Workspace& m_workspace;
    QBoxLayout& m_canvasColumn;
    QToolBar& m_toolBar;
    Panels m_panels;
    QHash<QString, QAction*> m_actions;
};

} // namespace colisa
