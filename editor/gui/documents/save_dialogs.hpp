// Saving and closing tabs, with the questions that the user must answer on the way.
#pragma once

#include "gui/documents/workspace.hpp"

namespace colisa {

/// Each of these returns false if the user backs out, or a save fails.
bool saveCurrentPage(Workspace& workspace);
bool saveCurrentPageAs(Workspace& workspace);
bool mayCloseAll(Workspace& workspace);

void closePage(Workspace& workspace, int index);

/// Asks where to write something made from the current scene. Each filter ends in one pattern, as
/// in "PNG picture (*.png)". Empty if the user backs out, or chooses a file that was imported.
QString askSavePath(Workspace& workspace, const QString& title, const QStringList& filters,
                    const QString& nameEnding = {});

} // namespace colisa
