// Scenes to and from files. docs/formats.md describes each format.
#pragma once

#include "files/files.hpp"
#include "formats/import_options.hpp"
#include "scene/scene.hpp"
#include "support/progress.hpp"

namespace colisa {

/// A layer of a Tiled map, whether or not it gave any shapes.
struct SourceLayer {
    std::string name;
    bool ofTiles = false;
    std::size_t shapes = 0;
};

/// A column of a table, and how it was taken.
struct SourceColumn {
    std::string heading;
    std::string firstValue;
    std::string meaning;
};

struct LoadedScene {
    enum Source : std::uint8_t { Colisa, Tiled, Table, Wkt };

    Scene scene;
    std::vector<Message> notes; ///< Anything that the user should know about how it was read.
    Source source = Colisa;
    std::vector<SourceLayer> layers{};
    std::vector<SourceColumn> columns{};
    FileStamps otherFiles{};           ///< Those that it draws on, such as a map's tilesets.
    std::vector<Message> unwritable{}; ///< What it holds that no export of ours would.
    ImportOptions options{}; ///< Those that it was read with, in the form that a command takes.
};

/// Thrown for a table whose columns were found, so that other ImportOptions may get it read.
class TableError : public Error {
public:
    TableError(Message cause, std::vector<SourceColumn> columns)
        : Error(std::move(cause)), m_columns(std::move(columns)) {}
    const std::vector<SourceColumn>& columns() const { return m_columns; }

private:
    std::vector<SourceColumn> m_columns;
};

/// Both throw Error, with the file, the place in it and the cause. A save is all or nothing, and
/// returns notes on what the format could not hold.
LoadedScene loadScene(const QString& path, Progress& progress, const ImportOptions& options = {});
std::vector<Message> saveScene(const Scene& scene, const QString& path, Progress& progress,
                               bool keepsBackup = false);

/// What the file at `path` holds that colisa cannot write, as a list to put in a sentence. Empty if
/// there is no such thing, or no file. Before replacing one that has any, keep a backup.
Message lossesInReplacing(const QString& path, Progress& progress);

/// A file's contents. readScene takes them in any encoding, and gives a format's reader UTF-8.
struct Input {
    const QByteArray& bytes;
    const QString& path;
    const ImportOptions& options;
    Progress& progress;
};

/// Picks the format by the contents, or failing that by the extension, and reads the scene.
LoadedScene readScene(const Input& input);

struct Format {
    Message name;
    std::vector<std::string> extensions; ///< In lower case, without the dot.
    LoadedScene (*read)(const Input& input);

    /// Null for a format that is only read.
    std::vector<Message> (*write)(const Scene& scene, const Output& output, Progress& progress);

    /// Whether a text, in UTF-8, can only be of this format, whatever its file is called.
    bool (*recognises)(std::string_view text) = nullptr;
    bool mustBeUnicode = false; ///< If set, a file is never read as Windows-1252.
};

/// The .colisa format comes first.
std::vector<Format> allFormats();

} // namespace colisa
