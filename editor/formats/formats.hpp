// Scenes to and from files. docs/formats.md describes each format.
#pragma once

#include "files/files.hpp"
#include "formats/import_options.hpp"
#include "scene/scene.hpp"
#include "support/progress.hpp"

namespace colisa {

/// What a layer of a level gives besides its art. Solid is a static box for each filled cell.
enum class LayerUse : std::uint8_t { Shapes, Static, Solid, ArtOnly };

/// A layer of a level, whether or not it gave any shapes.
struct SourceLayer {
    std::string name;
    bool ofTiles = false;
    LayerUse use = LayerUse::Shapes;
    std::size_t shapes = 0;
};

/// A column of a table, and how it was taken.
struct SourceColumn {
    std::string heading;
    std::string firstValue;
    std::string meaning;
};

struct LoadedScene {
    Scene scene;
    std::vector<Message> notes; ///< Anything that the user should know about how it was read.
    bool isImport = false;      ///< It was read from any format but .colisa.
    /// For a level, these are the layers whose use the user can choose.
    std::vector<SourceLayer> layers{};
    std::vector<SourceColumn> columns{};
    /// These are the other files that were read for it, such as a map's tilesets.
    FileStamps otherFiles{};
    /// These name what the file holds that colisa could not write again.
    std::vector<Message> unwritable{};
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

struct Patch;

struct Format {
    Message name;
    std::vector<std::string> extensions; ///< In lower case, without the dot.
    LoadedScene (*read)(const Input& input);

    /// Null for a format that is only read.
    std::vector<Message> (*write)(const Scene& scene, const Output& output, Progress& progress);

    /// Whether a text, in UTF-8, can only be of this format, whatever its file is called.
    bool (*recognises)(std::string_view text) = nullptr;
    std::vector<ImportOption> options{};

    /// Works out the input's text with the scene's edits in it. Null for a format that takes none.
    Patch (*patch)(const Scene& scene, const Input& input) = nullptr;

    /// Throws Error, with what to do instead, for a binary file of the program that this format
    /// belongs to.
    void (*refuseBinary)(const QByteArray& bytes, const QString& path) = nullptr;

    /// A level's reader applies the options for layers itself. For any other format, they are
    /// applied to the scene after it has been read.
    bool isLevel = false;
    /// If this is false, the writer is given only the frame that is on show.
    bool holdsRecordings = false;
    bool mustBeUnicode = false; ///< If set, a file is never read as Windows-1252.
};

/// The .colisa format comes first.
std::vector<Format> allFormats();

/// Finds the format from the text, which must be UTF-8, or failing that from the path's extension.
std::optional<Format> formatOf(std::string_view text, const QString& path);

/// The options of all the formats, each once.
std::vector<ImportOption> allImportOptions();

} // namespace colisa
