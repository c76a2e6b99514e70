#include "gui/menus/menus.hpp"

#include <QActionGroup>
#include <QToolBar>

namespace colisa {

void Menus::fillTools(QMenu& menu, QToolBar& toolBox, const MenuContext& context,
                      const std::function<void(const QString&)>& showHint) {
    Workspace& workspace = context.workspace;
    auto* group = new QActionGroup(&menu);
    for (const ToolInfo& tool : allTools()) {
        QAction* action = add(menu, {tool.id, tool.name, {tool.key}}, [&workspace, tool, showHint] {
            workspace.page().panes().setTool(tool);
            workspace.canvas().setFocus();
            showHint(tool.hint);
        });
        action->setCheckable(true);
        toolBox.addAction(group->addAction(action));
    }
    QAction* select = group->actions().front();
    select->trigger();

    // The tool is the window's, so it follows from tab to tab.
    QObject::connect(&workspace, &Workspace::pageChanged, group,
                     [group] { group->checkedAction()->trigger(); });
    QObject::connect(&workspace, &Workspace::escaped, group, [&workspace, select] {
        if (select->isChecked()) {
            workspace.document().select({});
        }
        workspace.document().setProbe(std::nullopt);
        select->trigger();
    });
}

} // namespace colisa
