#include "host/locations.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace colisa {

QString workerProgram() {
    return QCoreApplication::applicationDirPath() + "/colisa-worker";
}

QString builtInFolder() {
    return QCoreApplication::applicationDirPath() + "/plugins/built-in";
}

QStringList pluginFolders() {
    return QStringList{builtInFolder(), QCoreApplication::applicationDirPath() + "/plugins",
                       QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                           "/colisa/plugins"} +
           qEnvironmentVariable("COLISA_PLUGIN_PATH")
               .split(QDir::listSeparator(), Qt::SkipEmptyParts);
}

} // namespace colisa
