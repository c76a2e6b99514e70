#include "check/new_plugin.hpp"

#include "files/files.hpp"
#include "files/shell_word.hpp"
#include "runner/host/chain_text.hpp"
#include "runner/host/locations.hpp"
#include "runner/protocol/runtimes.hpp"

#include <QDir>
#include <QRegularExpression>

#include <map>

namespace colisa {
namespace {

/// By their new paths.
std::map<QString, QByteArray> filledTemplate(const QString& templateName, const QDir& folder,
                                             const QString& name) {
    const QDir source(homeFolder() + "/template/" + templateName);
    std::map<QString, QByteArray> files;
    for (QString fileName : source.entryList(QDir::Files)) {
        if (QFile file(source.filePath(fileName)); file.open(QIODevice::ReadOnly)) {
            files[folder.filePath(fileName.replace("my-plugin", name))] =
                file.readAll()
                    .replace("my-plugin", name.toUtf8())
                    .replace("@COLISA_HOME@", homeFolder().toUtf8());
        }
    }
    if (files.empty()) {
        throw Error(
            Message::tr("The template is missing from %1").arg(source.path().toStdString()));
    }
    return files;
}

void writeNewFiles(const QDir& folder, const std::map<QString, QByteArray>& files) {
    for (const auto& [path, bytes] : files) {
        if (pathExists(path)) {
            throw Error(Message::tr("%1 is there already, and was left as it is. Choose another "
                                    "folder")
                            .arg(path.toStdString()));
        }
    }
    makeFolder(folder.path());
    for (const auto& [path, bytes] : files) {
        writeFile(path, bytes);
    }
}

} // namespace

void checkPluginName(const QString& name) {
    static const QRegularExpression allowed(
        QRegularExpression::anchoredPattern(
            "[\\p{L}\\p{N}_]([\\p{L}\\p{M}\\p{N}_. -]*[^\\W_]|\\w*)"),
        QRegularExpression::UseUnicodePropertiesOption);
    if (!allowed.match(name).hasMatch() || runtimeFor(name.toStdString()) ||
        name.endsWith(platform::librarySuffix())) {
        throw Error(Message::tr("A plugin is named after its folder, and %1 will not do. Use "
                                "letters and digits, with spaces, dots, - or _ between them")
                        .arg(inQuotes(name.toStdString())));
    }
}

bool isUntouchedSkeleton(const QString& path, const QString& exercise) {
    const QDir templates(homeFolder() + "/template");
    for (const QString& folder : templates.entryList({exercise + "-*"}, QDir::Dirs)) {
        const QString skeleton =
            templates.filePath(folder + "/my-plugin." + QFileInfo(path).suffix());
        if (isFile(skeleton)) {
            const QString pattern =
                QRegularExpression::escape(QString::fromUtf8(readFile(skeleton)).simplified())
                    .replace("my\\-plugin", "[\\w .-]{1,80}?");
            return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                                      QRegularExpression::UseUnicodePropertiesOption)
                .match(QString::fromUtf8(readFile(path)).simplified())
                .hasMatch();
        }
    }
    return false;
}

NewPlugin makePlugin(const QString& folder, const QString& language, const QString& exercise) {
    const QString templateName = exercise.isEmpty() ? language : exercise + "-" + language;
    const QDir target(cleanPath(folder));
    NewPlugin made{QDir(absolutePath(target.path())).dirName(), {}, {}, {}};
    checkPluginName(folder.isEmpty() ? folder : made.name);
    const std::map<QString, QByteArray> files = filledTemplate(templateName, target, made.name);
    writeNewFiles(target, files);
    for (const auto& [path, bytes] : files) {
        if (QFileInfo(path).completeBaseName() == made.name) {
            made.source = path;
        }
    }

    made.plugin = made.source;
    if (!runtimeFor(made.source.toStdString())) {
        const QString build = target.filePath("build");
        made.plugin = build + "/" + made.name + platform::librarySuffix();
        made.commands << "cmake -S " + shellWord(target.path()) + " -B " + shellWord(build)
                      << "cmake --build " + shellWord(build);
    }
    made.commands << shellWord(programCommand()) + " check " +
                         shellWord(
                             QString::fromStdString(chainText({{made.plugin.toStdString()}})));
    return made;
}

} // namespace colisa
