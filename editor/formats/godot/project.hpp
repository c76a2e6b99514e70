#pragma once

#include "formats/godot/text_resource.hpp"
#include "formats/level/level.hpp"

namespace colisa::godot {

/// A scene or a resource file, with its sections indexed.
struct ResourceFile {
    std::unique_ptr<TextResource> text;
    std::map<std::string, const Section*> external{}, internal{}; ///< By id.
    const Section* main = nullptr; ///< A resource file's own properties.

    const Section& header() const { return text->sections[1]; }
};

struct Resource {
    std::string type;
    Properties properties{};
};

/// Finds the files that a scene names, and reads each once, when it is first needed. So only a
/// missing file that is used is an error.
class Project {
public:
    /// Reads the level's own file.
    explicit Project(Level& level);

    const ResourceFile& mainFile() const { return *m_main; }

    /// From project.godot. Empty if there is none that can be read.
    const Properties& settings() const { return m_settings; }

    /// The file that an ExtResource names, which may not exist. Empty for a SubResource.
    QString pathOf(const Value& reference);

    /// Each throws Error if it is missing, binary, or of Godot 3.
    const ResourceFile& fileOf(const Value& reference);
    Resource resource(const Value& reference);

    /// Its file's name and its line, for a note.
    Message shortPlace(const Place& place);

private:
    const ResourceFile& addFile(const QByteArray& text, const QString& path);
    const Section& sectionOf(const Value& reference);
    QString locate(const Section& external);
    QString pathOfUid(const std::string& uid);

    Level& m_level;
    std::optional<QString> m_root; ///< The folder of project.godot.
    std::unique_ptr<TextResource> m_projectFile;
    Properties m_settings;
    std::map<QString, ResourceFile> m_files; ///< By their paths, with links followed.
    std::map<const TextResource*, const ResourceFile*> m_owners;
    std::map<const Section*, QString> m_located;
    std::map<const Section*, const ResourceFile*> m_opened;
    std::optional<std::map<std::string, QString>> m_uids;
    std::map<std::pair<const TextResource*, std::size_t>, Message> m_places;
    const ResourceFile* m_main = nullptr;
};

} // namespace colisa::godot
