#pragma once

#include "formats/import_checks.hpp"
#include "formats/level/art_builder.hpp"
#include "formats/level/layer_choices.hpp"
#include "formats/level/walls.hpp"

namespace colisa {

/// The limit for all of a level's layers. At four bytes a cell, it also bounds what is
/// decompressed.
inline constexpr std::int64_t mostCells = 100'000'000;
Message tooManyCells();

/// Stops files that name each other in a loop. The editors themselves write no long chains.
inline constexpr std::size_t longestFileChain = 8;

/// What the readers of Tiled's, Godot's and LDtk's levels all fill in.
class Level {
public:
    explicit Level(const Input& given) : input(given), choices(given) {}

    bool wantsArt() const { return !input.options.shapesOnly; }

    /// The path of a file that another names. It is watched for changes from now on.
    QString pathFrom(const QString& namer, const std::string& name);

    /// The text of such a file, as UTF-8. Throws Error if it cannot be read, or is past the limit.
    static QByteArray textOf(const QString& path);
    static void checkSize(const QByteArray& text, const QString& path);

    /// Asks `choices`, and lists the layer for the import dialog unless it is there already.
    LayerChoice chooseLayer(const std::string& name, const std::vector<std::string>& groups,
                            bool ofTiles, LayerUse suggested = LayerUse::Shapes);

    /// Adds the layer to the scene, unless it is there already.
    void listLayer(Layer layer);

    /// Engines allow a polygon that crosses itself, and a scene does not. Such a one becomes a
    /// closed polyline, with a note. Returns whether it did.
    bool openIfSelfCrossing(Geometry& geometry, const std::function<Message()>& place);

    /// A fault in the art is no reason to refuse the level, so it only becomes a note.
    void noteArtLeftOut(const Error& error);

    /// Says whether an editor's walls may be tiles with no collision shapes, as in Tiled. If they
    /// usually have shapes, a layer of tiles without any is seldom worth a note.
    enum class Walls : std::uint8_t { MayBeBareTiles, AreShapes };

    /// Counts the shapes of each layer, and adds the art and the notes.
    LoadedScene finish(Walls usual = Walls::MayBeBareTiles);

    const Input& input;
    LayerChoices choices;
    ImportWarnings warnings;
    ImportBudget budget;
    ArtBuilder art;
    WallNotes walls;
    LoadedScene loaded;

private:
    std::map<std::string, std::size_t> m_rows; ///< Of loaded.layers, by name.
    std::set<std::string> m_listed;
};

} // namespace colisa
