// The window's menus, each defined in the file of its name. Every action is in one.
#pragma once

#include "gui/documents/opener.hpp"

#include <QMenu>

class QToolBar;

namespace colisa {

struct MenuContext {
    QWidget& window;
    Workspace& workspace;
    Opener& opener;
    Preferences& preferences;
    QToolBar& toolBar;
};

struct ActionInfo {
    QString name; ///< For tests to find it by. It is also its icon's, where it has one.
    QString text;
    QList<QKeySequence> shortcuts{};
};

class Menus {
    Q_DECLARE_TR_FUNCTIONS(colisa::Menus)

public:
    static void fillFile(QMenu& menu, const MenuContext& context);
    static void fillEdit(QMenu& menu, const MenuContext& context);
    static void fillShape(QMenu& menu, const MenuContext& context);
    static void fillView(QMenu& menu, const MenuContext& context);

    /// `restart` returns false if the user backs out.
    static void fillLanguage(QMenu& menu, const std::function<bool()>& restart);

    /// `showHint` is told the hint of each tool that is chosen.
    static void fillTools(QMenu& menu, QToolBar& toolBox, const MenuContext& context,
                          const std::function<void(const QString&)>& showHint);

    static QAction* add(QMenu& menu, const ActionInfo& info, const std::function<void()>& act);

private:
    /// Keeps the action enabled only while at least that many shapes are selected.
    static QAction* needsSelection(QAction* action, Workspace& workspace, std::size_t least = 1);
};

} // namespace colisa
