// Scenes to and from files. docs/formats.md describes each format.
#pragma once

#include "files/files.hpp"
#include "scene/scene.hpp"
#include "support/progress.hpp"

namespace colisa {

/// Choices about an import that the file itself does not record.
struct ImportOptions {
    std::vector<std::string> solidLayers{}; ///< Tile layers whose filled cells become boxes.
    std::vector<std::string> staticLayers{};
    bool fromCorner = false; ///< In a table, x and y are a box's corner, and not its centre.
    bool radians = false;
    char decimalMark = '\0';  ///< A point or a comma, or zero to infer it from the table.
    bool staticTiles = false; ///< Every tile layer is static.
    bool namesGroups = true;  ///< The name of a group of layers stands for all that are in it.
};

/// A layer of a Tiled map, whether or not it gave any shapes.
struct SourceLayer {
    std::string name;
    bool ofTiles = false;
    std::size_t shapes = 0;
};

struct LoadedScene {
    enum Source : std::uint8_t { Colisa, Tiled, Table, Wkt };

    Scene scene;
    std::vector<Message> notes; ///< Anything that the user should know about how it was read.
    Source source = Colisa;
    std::vector<SourceLayer> layers{};
};

/// Thrown for a table that can be read only once ImportOptions::decimalMark is given.
class AmbiguousNumber : public Error {
public:
    using Error::Error;
};

/// Both throw Error, with the file, the place in it and the cause. A save is all or nothing, and
/// returns notes on what the format could not hold.
LoadedScene loadScene(const QString& path, Progress& progress, const ImportOptions& options = {});
std::vector<Message> saveScene(const Scene& scene, const QString& path, Progress& progress);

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
