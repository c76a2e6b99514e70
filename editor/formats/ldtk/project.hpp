#pragma once

#include "formats/json_parser.hpp"
#include "formats/level/level.hpp"

namespace colisa::ldtk {

/// A project's file or a level's. Its nodes point into it, so it never moves.
struct JsonFile {
    QString path;
    QByteArray text;
    JsonParser parser{};
    const JsonNode* root = nullptr;

    /// Runs `work`, and gives any PlacedError that it throws this file's name and a line.
    void within(const std::function<void()>& work) const;
};

/// A level, where its world puts it.
struct PlacedLevel {
    const JsonNode* node; ///< With its layers, which may be in a file of its own.
    const JsonFile* file;
    Vec2 origin;
    Vec2 size;
    double depth = 0;

    /// This is added to the names of the level's layers, to tell its world and its depth. Levels
    /// that differ in it may overlap, but their shapes never pair.
    std::string space{};
};

/// A layer of one level.
struct LayerInstance {
    const JsonNode& node;
    std::string name;
    std::string type;
    Vec2 origin;
    double cellSide;

    LayerInstance(const JsonNode& layer, const PlacedLevel& level);

    /// Returns the layer's tiles, back to front, whether they were placed by hand or by rules.
    const JsonNode& tiles() const;

    /// Visits an IntGrid's cells that are not empty. Throws PlacedError if they are damaged.
    void forEachValue(const std::function<void(Vec2 cell, std::int64_t value)>& visit) const;
    Aabb boxOfCell(Vec2 cell) const {
        return {origin + cell * cellSide, origin + (cell + Vec2{1, 1}) * cellSide};
    }
    Aabb boxOfEntity(const JsonNode& entity) const;
};

/// The point of an entity's box that its position names, from (0, 0) at top left to (1, 1).
Vec2 pivotOfEntity(const JsonNode& entity);

class Project {
public:
    /// Reads the level's own file, and those that it names. Throws Error.
    explicit Project(Level& level);

    const std::vector<PlacedLevel>& levels() const { return m_levels; }

    /// The layers of a level, back to front.
    static std::vector<LayerInstance> layersOf(const PlacedLevel& level);

    /// The definition that `user` names under `key`, or else an empty one.
    const JsonNode& definition(const JsonNode& user, std::string_view key) const;

    /// Returns the definition of an IntGrid's value, or else an empty one.
    const JsonNode& valueOf(const LayerInstance& layer, std::int64_t value) const;

    /// Runs work on the definitions, which are in the project's own file.
    void withinDefinitions(const std::function<void()>& work) const { m_main->within(work); }

private:
    const JsonFile& addFile(const QByteArray& text, const QString& path);
    void addWorld(const JsonNode& world, const std::string& name);

    Level& m_level;
    std::map<QString, JsonFile> m_files;
    const JsonFile* m_main;
    std::map<double, const JsonNode*> m_definitions; ///< By uid.
    std::vector<PlacedLevel> m_levels;
};

} // namespace colisa::ldtk
