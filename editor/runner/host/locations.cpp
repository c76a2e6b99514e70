#include "runner/host/locations.hpp"
#include "files/paths.hpp"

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

bool isShipped(const QString& path) {
    return path.startsWith(QDir(homeFolder()).canonicalPath() + "/plugins/");
}

QStringList pluginFolders() {
    return QStringList{builtInFolder(), homeFolder() + "/plugins",
                       QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                           "/colisa/plugins"} +
           textFromBytes(qgetenv("COLISA_PLUGIN_PATH").toStdString())
               .split(QDir::listSeparator(), Qt::SkipEmptyParts);
}

} // namespace colisa
