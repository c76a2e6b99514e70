#include "gui/menus/menus.hpp"

#include "gui/appearance.hpp"

#include <QFile>

namespace colisa {

QAction* Menus::add(QMenu& menu, const ActionInfo& info, const std::function<void()>& act) {
    QAction* action = menu.addAction(info.text);
    action->setObjectName(info.name);
    action->setShortcuts(info.shortcuts);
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

QAction* Menus::needsSelection(QAction* action, Workspace& workspace, std::size_t least) {
    const auto update = [action, &workspace, least] {
        action->setEnabled(workspace.document().selection().size() >= least);
    };
    QObject::connect(&workspace, &Workspace::selectionChanged, action, update);
    update();
    return action;
}

} // namespace colisa
