#include "runner/host/locations.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace colisa {

QString homeFolder() {
    return QCoreApplication::applicationDirPath();
}

QString programCommand() {
    const QString program = homeFolder() + "/colisa";
    return QFileInfo(QStandardPaths::findExecutable("colisa")) == QFileInfo(program) ? "colisa"
                                                                                     : program;
}

QString workerProgram() {
    return homeFolder() + "/colisa-worker";
}

QString builtInFolder() {
    return homeFolder() + "/plugins/built-in";
}

QStringList pluginFolders() {
    return QStringList{builtInFolder(), homeFolder() + "/plugins",
                       QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                           "/colisa/plugins"} +
           qEnvironmentVariable("COLISA_PLUGIN_PATH")
               .split(QDir::listSeparator(), Qt::SkipEmptyParts);
}

} // namespace colisa
