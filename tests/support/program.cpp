#include "support/program.hpp"

#include <QCoreApplication>
#include <QProcess>

namespace colisa::test {

Outcome runColisa(const QStringList& arguments, const QStringList& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        variables.remove(name);
    }
    for (const QString& setting : environment) {
        variables.insert(setting.section('=', 0, 0), setting.section('=', 1));
    }
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(QCoreApplication::applicationDirPath() + "/colisa", arguments);
    const bool ended =
        process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

QString casePath(const QString& fileName) {
    return COLISA_SOURCE_DIR "/tests/cases/" + fileName;
}

} // namespace colisa::test
