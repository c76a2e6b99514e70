#include "check/builder.hpp"

#include "files/paths.hpp"
#include "platform/platform.hpp"
#include "runner/host/locations.hpp"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>

namespace colisa {
namespace {

bool isC(const QString& path) {
    return path.endsWith(".c", Qt::CaseInsensitive);
}

/// The line that a person would read first, without the folders of its path.
QString firstError(const QString& output) {
    static const QRegularExpression compilers(R"(([^/\n]*(\berror\b|undefined reference).*))");
    static const QRegularExpression cmakes(R"((CMake Error.*\n.*))");
    for (const QRegularExpression* pattern : {&cmakes, &compilers}) {
        if (const QRegularExpressionMatch match = pattern->match(output); match.hasMatch()) {
            return match.captured(1).simplified().left(300);
        }
    }
    return output.trimmed().section('\n', -1).left(300);
}

} // namespace

bool isCompiled(const QString& path) {
    return QStringList{"c", "cpp", "cc", "cxx"}.contains(QFileInfo(path).suffix().toLower());
}

QString Builder::compile(const QStringList& sources) {
    const QStringList flags{"-O2", "-fPIC", "-fvisibility=hidden",
                            "-I" + homeFolder() + "/include"};
    const QString forC = qEnvironmentVariable("CC", "cc");
    const QString forCpp = qEnvironmentVariable("CXX", "c++");
    QStringList objects;
    for (const QString& source : sources) {
        objects << m_scratch + "/" + QString::number(objects.size()) + ".o";
        // The language is named, since a compiler does not know every suffix in capitals.
        run(QProcess::splitCommand(isC(source) ? forC + " -x c" : forCpp + " -x c++ -std=c++20") +
            flags + QStringList{"-c", absolutePath(source), "-o", objects.back()});
    }
    QString library = m_scratch + "/plugin" + platform::librarySuffix();
    run(QProcess::splitCommand(std::ranges::all_of(sources, isC) ? forC : forCpp) + objects +
        QStringList{"-shared", "-lm", "-o", library});
    return library;
}

QString Builder::buildProject(const QString& folder) {
    run({"cmake", "-S", absolutePath(folder), "-B", m_scratch, "-DCMAKE_BUILD_TYPE=Release",
         "-DColisa_DIR=" + homeFolder() + "/cmake", "--log-level=WARNING"});
    run({"cmake", "--build", m_scratch});
    QStringList libraries;
    QDirIterator found(m_scratch, {QString("*") + platform::librarySuffix()}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (found.hasNext()) {
        libraries << found.next();
    }
    // A project's own shared libraries are named libNAME, and its plugin is not.
    libraries.sort();
    std::ranges::stable_partition(libraries, [](const QString& path) {
        return !QFileInfo(path).fileName().startsWith("lib");
    });
    if (libraries.isEmpty()) {
        throw BuildFailure(Message::tr("Its CMake project builds no plugin."));
    }
    return libraries.front();
}

void Builder::run(QStringList command) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setChildProcessModifier(platform::leadGroup);
    const QString program = command.takeFirst();
    process.start(program, command);
    if (!process.waitForStarted()) {
        throw BuildFailure(Message::tr("It cannot be built, because %1 was not found.")
                               .arg(program.toStdString()));
    }
    const auto endAll = qScopeGuard([&process] {
        platform::killGroup(process.processId());
        process.waitForFinished();
    });
    constexpr qsizetype mostBytes = 20'000;
    QByteArray printed;
    for (bool ended = false; !ended;) {
        ended = process.waitForFinished(50) || process.state() == QProcess::NotRunning;
        printed = (printed + process.readAll()).left(mostBytes);
        m_progress.check();
        if (!ended && (m_deadline.hasExpired() ||
                       platform::memoryOfWorker(process.processId()) > 4'000'000'000)) {
            throw BuildFailure(
                Message::tr("Building it took more than %1 s or 4 GB.").arg(secondsToBuild));
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        const QString output = QString::fromLocal8Bit(printed);
        throw BuildFailure(
            Message::tr("It does not compile: %1").arg(firstError(output).toStdString()), output);
    }
}

} // namespace colisa
