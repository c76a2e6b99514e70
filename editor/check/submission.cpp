#include "check/submission.hpp"

#include "files/paths.hpp"
#include "runner/host/catalogue.hpp"
#include "runner/protocol/runtimes.hpp"

#include <QFileInfo>
#include <QRegularExpression>

namespace colisa {
namespace {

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

bool isTestScript(const QString& path) {
    static const QRegularExpression named(R"((^|[._-])(tests?|spec)[._-])");
    return named.match(QFileInfo(path).fileName()).hasMatch();
}

/// The one that is named after the folder, or else the only one that may be a plugin and is no
/// test.
QString chooseScript(QStringList scripts, const QString& folder) {
    for (const QString& script : scripts) {
        if (QFileInfo(script).completeBaseName() == QFileInfo(folder).fileName()) {
            return script;
        }
    }
    for (const auto isUnlikely : {isStrayScript, isTestScript}) {
        if (!std::ranges::all_of(scripts, isUnlikely)) {
            scripts.removeIf(isUnlikely);
        }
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
