// The window's commands, as its menus have them.
#pragma once

#include <QMenuBar>
#include <QPointer>

namespace colisa {

struct MenuCommand {
    QPointer<QAction> action;
    QString menu; ///< As in "Shape > Align".
    QString text;
    QString keys; ///< Empty if it has none.
};

/// In the menus' order.
std::vector<MenuCommand> commandsIn(const QMenuBar& bar);

/// Those that have every word of `typed` in their text, menu, keys or hint, in any case and with or
/// without accents. Those whose own text has the words come first.
std::vector<MenuCommand> commandsMatching(std::vector<MenuCommand> commands, const QString& typed);

} // namespace colisa
