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

    auto* outline = new OutlinerPanel(workspace);
    auto* history = new QUndoView(&workspace.history());
    history->setEmptyLabel(tr("Start"));
    const auto right = Qt::RightDockWidgetArea;
    QDockWidget* propertiesDock =
        parts.addPanel(right, "propertiesDock", tr("Properties"), makePropertiesPanel(workspace));
    QMenu& layerMenu = parts.addMenu(tr("&Layer"));
    QDockWidget* layersDock =
        parts.addPanel(right, "layersDock", tr("Layers"), new LayersPanel(parts, layerMenu));
    layerMenu.addSeparator();
    QDockWidget* artDock =
        parts.addPanel(right, "artDock", tr("Art"), new ArtPanel(parts, layerMenu));
    QDockWidget* outlineDock = parts.addPanel(right, "outlineDock", tr("Outline"), outline);
    window.tabifyDockWidget(layersDock, artDock);
    window.tabifyDockWidget(artDock, outlineDock);
    window.tabifyDockWidget(outlineDock,
                            parts.addPanel(right, "historyDock", tr("History"), history));
    layersDock->raise();
    propertiesDock->setMinimumWidth(19 * window.fontMetrics().height());
    window.resizeDocks({propertiesDock, layersDock},
                       {window.height() * 6 / 10, window.height() * 4 / 10}, Qt::Vertical);
    parts.addForPanel(editMenu, outline, {"find", tr("&Find Shapes"), {QKeySequence::Find}},
                      [outline] { outline->focusSearch(); });
    return selectTool;
}

QAction* EditingUi::fillToolsMenu(QMenu& menu, WindowParts& parts, StatusLine& status) {
    QToolBar& toolBox = parts.addToolBar(Qt::LeftToolBarArea, "tools", 22);
    Workspace& workspace = parts.workspace();
    auto* group = new QActionGroup(&menu);
    for (const ToolInfo& tool : allTools()) {
        QAction* action = parts.add(menu, {tool.id, tool.name, {tool.key}}, [&, tool] {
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
