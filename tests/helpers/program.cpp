#include "helpers/program.hpp"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>

namespace colisa::test {

namespace {

Outcome runProgram(const QString& program, const QStringList& arguments,
                   const QStringList& environment, const QString& folder) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        variables.remove(name);
    }
    for (const QString& setting : environment) {
        variables.insert(setting.section('=', 0, 0), setting.section('=', 1));
    }
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    const bool ended =
        process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace

Outcome runColisa(const QStringList& arguments, const QStringList& environment) {
    return runProgram(QCoreApplication::applicationDirPath() + "/colisa", arguments, environment,
                      {});
}

Outcome runShell(const QString& script, const QString& folder) {
    return runProgram(
        "sh", {"-ec", script},
        {"PATH=" + QCoreApplication::applicationDirPath() + ':' + qEnvironmentVariable("PATH"),
         "SOURCE=" COLISA_SOURCE_DIR},
        folder);
}

QString pythonWith(const QString& module) {
    return runShell("python3 -c 'import " + module + "'", "/").status == 0 ? "python3"
                                                                           : "/usr/bin/python3";
}

QStringList blocksIn(const QString& page, const QString& language) {
    const QRegularExpression fence("```" + language + "\n(.*?)```",
                                   QRegularExpression::DotMatchesEverythingOption);
    QStringList blocks;
    for (const auto& match :
         fence.globalMatch(QString(readFile(COLISA_SOURCE_DIR "/docs/" + page)))) {
        blocks << match.captured(1);
    }
    return blocks;
}

QString casePath(const QString& fileName) {
    return COLISA_SOURCE_DIR "/tests/cases/" + fileName;
}

} // namespace colisa::test
