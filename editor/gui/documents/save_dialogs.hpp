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

enum class Replacing : std::uint8_t { Declined, Plainly, WithBackup };

/// If the file holds what colisa cannot write, this names it and asks whether to go on. An empty
/// path, which is what askSavePath gives when the user backs out, is declined.
Replacing askAboutLosses(QWidget* window, const QString& title, const QString& path);

} // namespace colisa
