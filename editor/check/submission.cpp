#include "check/submission.hpp"

#include "files/paths.hpp"
#include "runner/host/catalogue.hpp"
#include "runner/host/locations.hpp"
#include "runner/protocol/runtimes.hpp"

#include <QDeadlineTimer>
#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>

namespace colisa {
namespace {

constexpr int secondsToBuild = 60;

bool isC(const QString& path) {
    return path.endsWith(".c");
}

bool isCompiled(const QString& path) {
    return isC(path) || path.endsWith(".cpp") || path.endsWith(".cc") || path.endsWith(".cxx");
}

bool isScript(const QString& path) {
    return runtimeFor(path.toStdString()) != nullptr;
}

/// Without those that programs leave behind.
QStringList ownFoldersIn(const QString& folder) {
    QStringList folders = foldersIn(folder);
    folders.removeIf([](const QString& path) {
        return QStringList{"__pycache__", "__MACOSX", "node_modules"}.contains(
            QFileInfo(path).fileName());
    });
    return folders;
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

class Builder {
public:
    Builder(QString scratch, Progress& progress)
        : m_scratch(std::move(scratch)), m_progress(progress) {}

    QString compile(const QStringList& sources) {
        const QStringList flags{"-O2", "-fPIC", "-fvisibility=hidden",
                                "-I" + homeFolder() + "/include"};
        const QString forC = qEnvironmentVariable("CC", "cc");
        const QString forCpp = qEnvironmentVariable("CXX", "c++");
        QStringList objects;
        for (const QString& source : sources) {
            objects << m_scratch + "/" + QString::number(objects.size()) + ".o";
            run(QProcess::splitCommand(isC(source) ? forC : forCpp + " -std=c++20") + flags +
                QStringList{"-c", absolutePath(source), "-o", objects.back()});
        }
        QString library = m_scratch + "/plugin" + platform::librarySuffix();
        run(QProcess::splitCommand(std::ranges::all_of(sources, isC) ? forC : forCpp) + objects +
            QStringList{"-shared", "-lm", "-o", library});
        return library;
    }

    QString buildProject(const QString& folder) {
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

private:
    void run(QStringList command) {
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
                Message::tr("It does not compile: %1").arg(firstError(output).toStdString()),
                output);
        }
    }

    QString m_scratch;
    Progress& m_progress;
    QDeadlineTimer m_deadline{qint64{secondsToBuild} * 1000};
};

/// The one that is named after the folder, or else the only one that may be a plugin.
QString chooseScript(QStringList scripts, const QString& folder) {
    for (const QString& script : scripts) {
        if (QFileInfo(script).completeBaseName() == QFileInfo(folder).fileName()) {
            return script;
        }
    }
    if (scripts.size() > 1 && !std::ranges::all_of(scripts, isStrayScript)) {
        scripts.removeIf(isStrayScript);
    }
    if (scripts.size() > 1) {
        const auto nameOf = [](const QString& path) { return shownName(path).toStdString(); };
        throw BuildFailure(Message::tr("It is not clear which of these is the plugin: %1. Name "
                                       "that one after the folder.")
                               .arg(listOf(mapped(scripts, nameOf))));
    }
    return scripts.front();
}

QString buildFolder(QString folder, Builder& builder) {
    constexpr int mostDepth = 4; // unpacking an archive often leaves a folder in a folder
    for (int depth = 0; depth < mostDepth; ++depth) {
        if (isFile(folder + "/CMakeLists.txt")) {
            return builder.buildProject(folder);
        }
        QStringList sources;
        QStringList scripts;
        std::ranges::copy_if(filesIn(folder), std::back_inserter(sources), isCompiled);
        std::ranges::copy_if(filesIn(folder), std::back_inserter(scripts), isScript);
        if (!sources.isEmpty()) {
            return builder.compile(sources);
        }
        if (!scripts.isEmpty()) {
            return chooseScript(scripts, folder);
        }
        const QStringList inner = ownFoldersIn(folder);
        if (inner.size() != 1) {
            break;
        }
        folder = inner.front();
    }
    throw BuildFailure(Message::tr("Its folder has no source file and no CMakeLists.txt."));
}

} // namespace

ClassFolder readClassFolder(const QString& folder) {
    if (!isFolder(folder)) {
        throw Error(Message::tr("There is no folder %1").arg(folder.toStdString()));
    }
    ClassFolder found;
    for (const QString& file : filesIn(folder)) {
        if (isCompiled(file) || isScript(file)) {
            found.submissions.push_back({QFileInfo(file).completeBaseName(), file});
        } else {
            found.otherFiles << shownName(file);
        }
    }
    for (const QString& inner : ownFoldersIn(folder)) {
        found.submissions.push_back({QFileInfo(inner).fileName(), inner});
    }
    if (found.submissions.empty()) {
        throw Error(
            Message::tr("%1 has nothing to mark: no .py, .js, .c or .cpp file, and no folder")
                .arg(folder.toStdString()));
    }
    std::ranges::stable_sort(found.submissions, [](const Submission& a, const Submission& b) {
        return a.name.compare(b.name, Qt::CaseInsensitive) < 0;
    });
    return found;
}

QString buildPlugin(const Submission& submission, const QString& scratch, Progress& progress) {
    Builder builder(scratch, progress);
    if (isFolder(submission.path)) {
        return buildFolder(submission.path, builder);
    }
    return isScript(submission.path) ? submission.path : builder.compile({submission.path});
}

} // namespace colisa
