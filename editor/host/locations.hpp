// Where colisa's own files and the user's plugins are.
#pragma once

#include <QStringList>

namespace colisa {

QString workerProgram();

/// Holds the libraries of the built-in detectors.
QString builtInFolder();

/// The built-in folder, the one beside the program, the user's, and those on COLISA_PLUGIN_PATH.
QStringList pluginFolders();

} // namespace colisa
