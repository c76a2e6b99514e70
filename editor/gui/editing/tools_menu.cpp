#include "gui/editing/editing_ui.hpp"

#include <QActionGroup>

namespace colisa {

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
        workspace.document().setProbe(std::nullopt);
        select->trigger();
    });
    return select;
}

} // namespace colisa
