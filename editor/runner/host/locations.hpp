// Where colisa's own files and the user's plugins are.
#pragma once

#include <QStringList>

namespace colisa {

/// The program's folder, which also holds the worker, the plugins, the SDK and the templates.
QString homeFolder();

/// What to type to run this colisa: its name if that finds it, and else its path.
QString programCommand();

QString workerProgram();

/// Holds the libraries of the built-in detectors.
QString builtInFolder();

/// Whether the plugin at that canonical path came with colisa.
bool isShipped(const QString& path);

/// The built-in folder, the one beside the program, the user's, and those on COLISA_PLUGIN_PATH.
QStringList pluginFolders();

} // namespace colisa
