#include "gui/editing/editing_ui.hpp"

#include "gui/editing/art_panel.hpp"
#include "gui/editing/layers_panel.hpp"
#include "gui/editing/outliner_panel.hpp"

#include <QActionGroup>
#include <QUndoView>

namespace colisa {

QAction* EditingUi::addTo(WindowParts& parts, QMenu& editMenu, StatusLine& status) {
    QMainWindow& window = parts.window();
    Workspace& workspace = parts.workspace();
    auto* onCanvas = new QMenu(&window);
    fillEditMenu(editMenu, *onCanvas, parts);
    QAction* selectTool = fillToolsMenu(parts.addMenu(tr("&Tools")), parts, status);
    QMenu& shapeMenu = parts.addMenu(tr("&Shape"));
    fillShapeMenu(shapeMenu, parts);
    onCanvas->addSeparator();
    onCanvas->addActions(shapeMenu.actions());
    QObject::connect(&workspace, &Workspace::menuRequested, onCanvas,
                     [onCanvas] { onCanvas->popup(QCursor::pos()); });

    auto* outline = new OutlinerPanel(parts);
    auto* history = new QUndoView(&workspace.history());
    history->setEmptyLabel(tr("Start"));
    described(tr("Your edits are listed here. Choose one to go back to it"), history);
    const auto addPanel = [&parts](const QString& name, const QString& title,
                                   const QKeySequence& key, QWidget* content) {
        return parts.panels().add(
            {name, title, Mode::Edit, Qt::RightDockWidgetArea, tr("editor.md#panels"), key},
            content);
    };
    QDockWidget* propertiesDock =
        addPanel("propertiesDock", tr("Properties"), tr("Ctrl+1"), makePropertiesPanel(workspace));
    QMenu& layerMenu = parts.addMenu(tr("&Layer"));
    QDockWidget* layersDock =
        addPanel("layersDock", tr("Layers"), tr("Ctrl+2"), new LayersPanel(parts, layerMenu));
    layerMenu.addSeparator();
    for (QDockWidget* tab : {parts.panels().add({"artDock", tr("Art"), Mode::Edit,
                                                 Qt::RightDockWidgetArea, tr("levels.md#art")},
                                                new ArtPanel(parts, layerMenu)),
                             addPanel("outlineDock", tr("Outline"), tr("Ctrl+3"), outline),
                             addPanel("historyDock", tr("History"), tr("Ctrl+4"), history)}) {
        window.tabifyDockWidget(layersDock, tab);
    }
    propertiesDock->setMinimumWidth(19 * window.fontMetrics().height());
    layersDock->raise();
    window.resizeDocks({propertiesDock, layersDock},
                       {propertiesDock->minimumWidth(), propertiesDock->minimumWidth()},
                       Qt::Horizontal);
    window.resizeDocks({propertiesDock, layersDock},
                       {window.height() * 6 / 10, window.height() * 4 / 10}, Qt::Vertical);
    parts.addForPanel(editMenu, outline, {"find", tr("&Find Shapes"), {QKeySequence::Find}},
                      [outline] { outline->focusSearch(); });
    return selectTool;
}

QAction* EditingUi::fillToolsMenu(QMenu& menu, WindowParts& parts, StatusLine& status) {
    QToolBar& toolBox = parts.addToolBar(Qt::LeftToolBarArea, "tools", 22);
    Workspace& workspace = parts.workspace();
    QObject::connect(&parts.panels(), &Panels::modeChanged, &toolBox,
                     [&] { toolBox.setVisible(parts.panels().mode() != Mode::Start); });
    auto* group = new QActionGroup(&menu);
    for (const ToolInfo& tool : allTools()) {
        QAction* action = parts.add(menu, {tool.id, tool.name, {tool.key}, tool.hint}, [&, tool] {
            workspace.page().panes().setTool(tool);
            workspace.canvas().setFocus();
            status.setHint(tool.hint);
        });
        action->setCheckable(true);
        toolBox.addAction(group->addAction(action));
    }
    QAction* select = group->actions().front();
    select->trigger();

    // The chosen tool stays chosen when the user switches tabs.
    QObject::connect(&workspace, &Workspace::pageChanged, group,
                     [group] { group->checkedAction()->trigger(); });
    QObject::connect(&workspace, &Workspace::escaped, group, [&workspace, select] {
        if (select->isChecked()) {
            workspace.document().select({});
        }
        workspace.document().setDraggedProbes({});
        select->trigger();
    });
    return select;
}

} // namespace colisa
