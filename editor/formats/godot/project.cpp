#include "formats/godot/project.hpp"

#include "formats/godot/godot_format.hpp"
#include "formats/text_encoding.hpp"

#include <QFileInfo>
#include <QRegularExpression>

namespace colisa::godot {
namespace {

QByteArray startOfFile(const QString& path) {
    const std::unique_ptr<QFile> file = isFile(path) ? openToRead(path) : nullptr;
    return file ? file->read(512) : QByteArray();
}

/// Returns a file's uid, which is Godot's lasting id for it. A scene or a resource has that on its
/// first line, and an image has it in the .import file beside it.
std::string uidOfFile(const QString& path) {
    static const QRegularExpression pattern(
        R"re(\A[^\n]*\[gd_[^\n]*\buid="([^"]+)"|\A\[remap\][^[]*\nuid="([^"]+)")re");
    const QRegularExpressionMatch match = pattern.match(QString::fromUtf8(startOfFile(path)));
    return (match.captured(1) + match.captured(2)).toStdString();
}

bool isTextResourcePath(const QString& path) {
    return path.endsWith(".tscn") || path.endsWith(".tres");
}

/// The folders that hold a file, from its own outwards.
QStringList foldersAround(const QString& path) {
    QStringList folders{QFileInfo(absolutePath(path)).path()};
    while (QFileInfo(folders.back()).path() != folders.back()) {
        folders << QFileInfo(folders.back()).path();
    }
    return folders;
}

} // namespace

Project::Project(Level& level) : m_level(level) {
    Level::checkSize(level.input.bytes, level.input.path);
    m_main = &addFile(level.input.bytes, level.input.path);
    for (const QString& folder : foldersAround(level.input.path)) {
        if (!m_root && isFile(folder + "/project.godot")) {
            m_root = folder;
        }
    }
    if (!m_root || !level.wantsArt()) {
        return;
    }
    try {
        const QString path = *m_root + "/project.godot";
        m_projectFile = parseTextResource(Level::textOf(path), path);
        for (const Section& section : m_projectFile->sections) {
            m_settings.overrideWith(section);
        }
    } catch (const Error& error) {
        level.noteArtLeftOut(error);
    }
}

const ResourceFile& Project::addFile(const QByteArray& text, const QString& path) {
    if (!isGodot(viewOf(text))) {
        throw Error(Message::tr("%1 is not a Godot scene or resource").arg(path.toStdString()));
    }
    ResourceFile file{parseTextResource(text, path)};
    if (parseNumber(file.header().word("format")).value_or(3) < 3) {
        file.header().fail(
            Message::tr("this file is from Godot 3. Open its project in Godot 4, which "
                        "converts it, and save the file there"));
    }
    for (const Section& section : file.text->sections) {
        if (section.tag == "ext_resource" || section.tag == "sub_resource") {
            (section.tag == "ext_resource" ? file.external : file.internal)[section.word("id")] =
                &section;
        } else if (section.tag == "resource") {
            file.main = &section;
        }
    }
    const ResourceFile& kept = m_files[canonicalPath(path)] = std::move(file);
    m_owners[kept.text.get()] = &kept;
    return kept;
}

const Section& Project::sectionOf(const Value& reference) {
    const bool isExternal = reference.text == "ExtResource";
    if (reference.kind != Value::Call || (!isExternal && reference.text != "SubResource") ||
        reference.items.size() + reference.numbers.size() != 1) {
        reference.expected(Message::tr("a resource"));
    }
    const std::string id =
        reference.items.empty() ? formatNumber(reference.asNumbers(1)[0]) : reference.items[0].text;
    const ResourceFile& owner = *m_owners.at(reference.file);
    const auto& sections = isExternal ? owner.external : owner.internal;
    if (!sections.contains(id)) {
        reference.fail(Message::tr("the file has no resource with the id %1").arg(inQuotes(id)));
    }
    return *sections.at(id);
}

/// The project is searched only once, and only when a file is not where its path says.
QString Project::pathOfUid(const std::string& uid) {
    constexpr qsizetype mostFolders = 20'000;
    if (!m_uids) {
        m_uids.emplace();
        QStringList folders = m_root ? QStringList(*m_root) : QStringList();
        for (qsizetype index = 0; index < std::min(folders.size(), mostFolders); ++index) {
            m_level.input.progress.check();
            for (const QString& path : filesIn(folders[index])) {
                if (isTextResourcePath(path) || path.endsWith(".import")) {
                    m_uids->emplace(uidOfFile(path),
                                    isTextResourcePath(path) ? path : path.chopped(7));
                }
            }
            folders << foldersIn(folders[index]);
        }
    }
    return m_uids->contains(uid) ? m_uids->at(uid) : QString();
}

/// Godot goes by the uid where it knows that, since the path may be out of date.
QString Project::locate(const Section& external) {
    const std::string named = external.word("path");
    const QString& namer = external.file->path;
    QString path;
    if (named.starts_with("res://")) {
        // With no project file, the root is the nearest folder from which the path leads to a file.
        const QStringList roots = m_root ? QStringList(*m_root) : foldersAround(m_level.input.path);
        const QString rest = '/' + QString::fromStdString(named.substr(6));
        const auto root =
            std::ranges::find_if(roots, [&](const QString& each) { return isFile(each + rest); });
        path = m_level.pathFrom(
            namer, ((root == roots.end() ? roots.front() : *root) + rest).toStdString());
    } else {
        path = m_level.pathFrom(namer, named);
    }
    const std::string uid = named.starts_with("uid://") ? named : external.word("uid");
    const bool isInDoubt = !isFile(path) || (isTextResourcePath(path) && uidOfFile(path) != uid);
    const QString known = !uid.empty() && isInDoubt ? pathOfUid(uid) : QString();
    return known.isEmpty() ? path : m_level.pathFrom(namer, known.toStdString());
}

QString Project::pathOf(const Value& reference) {
    const Section& section = sectionOf(reference);
    if (section.tag != "ext_resource") {
        return {};
    }
    if (!m_located.contains(&section)) {
        m_located[&section] = locate(section);
    }
    return m_located[&section];
}

const ResourceFile& Project::fileOf(const Value& reference) {
    const Section& section = sectionOf(reference);
    if (m_opened.contains(&section)) {
        return *m_opened[&section];
    }
    const QString path = pathOf(reference);
    if (path.isEmpty()) {
        reference.fail(
            Message::tr("a scene that is built into another cannot be read. In Godot, save "
                        "it as a .tscn file of its own"));
    }
    if (!isFile(path)) {
        section.fail(Message::tr("%1 is missing: there is no file %2")
                         .arg(inQuotes(section.word("path")), path.toStdString()));
    }
    refuseBinary(startOfFile(path), path);
    const auto known = m_files.find(canonicalPath(path));
    return *(m_opened[&section] =
                 known != m_files.end() ? &known->second : &addFile(Level::textOf(path), path));
}

Resource Project::resource(const Value& reference) {
    const Section* section = &sectionOf(reference);
    Resource found{section->word("type")};
    if (section->tag == "ext_resource") {
        const ResourceFile& file = fileOf(reference);
        found.type = file.header().word("type");
        section = file.main;
    }
    if (section) {
        found.properties.overrideWith(*section);
    }
    return found;
}

/// Counting lines is slow, and a note shows only its first place. So after the first thousand
/// places, only the file's name is given.
Message Project::shortPlace(const Place& place) {
    constexpr std::size_t mostPlaces = 1000;
    const std::string name = QFileInfo(place.file->path).fileName().toStdString();
    const std::pair key(place.file, place.offset);
    if (m_places.size() < mostPlaces && !m_places.contains(key)) {
        m_places[key] = Message::tr("%1, line %2")
                            .arg(name, placeIn(viewOf(place.file->text), place.offset).line);
    }
    return m_places.contains(key) ? m_places[key] : Message::verbatim(name);
}

} // namespace colisa::godot
