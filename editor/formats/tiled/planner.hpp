#pragma once

#include "formats/tiled/planned_object.hpp"
#include "scene/layer_table.hpp"

namespace colisa::tiled {

struct Plan {
    Patch patch{}; ///< With its sentences, and as yet no text.
    Markup::Written written{};
    std::vector<PlannedObject> objects{};
    std::vector<ImportedObject> otherRecords{}; ///< Of objects that the new text does not have.
};

/// Decides what each object's edits are, and makes them in the text of a map or a tileset.
class Planner {
public:
    /// `putBack` has the keys of objects that were only just put back into the text.
    Planner(const Scene& scene, const Source& base, ObjectEditor& editor, const Reading& theirs,
            std::set<std::string> putBack);

    Plan makePlan(Progress& progress);

private:
    /// A recorded object, and those of its shapes that the scene still has.
    struct Claim {
        const ImportedObject& record;
        const ObjectPlace* place; ///< Null if the file no longer has it.
        std::vector<const Shape*> shapes{};
    };

    const Shape& theirShape(const ObjectPlace& place, std::size_t index) const;
    Message labelOfObject(const ObjectPlace& place, const std::string& key) const;
    bool isWorthWriting(const ShapeField& field, const Shape& shape) const;
    FieldChanges editsToMake(const Shape& shape, const Shape& theirs) const;
    const Destination* destinationFor(const Shape& shape);
    bool hasLeftItsTile(const ObjectPlace& place, const Shape& shape);
    const Shape* takeCopyOf(ShapeId original);

    std::vector<Claim> claimShapes();
    void renameLayers(const std::vector<Claim>& claims);
    void addNewShapes(const std::vector<Claim>& claims, Progress& progress);
    bool findInFile(const Shape& shape);
    void addCopy(const Shape& shape, const Claim& original);
    void addShape(const Shape& shape);

    void mergeObject(const Claim& claim);
    void deleteObject(const ImportedObject& record, const ObjectPlace& place);
    void editObject(const Claim& claim);
    void report(const std::vector<Message>& changes);

    const Source& m_base;
    ObjectEditor& m_editor;
    const Reading& m_theirs;
    std::set<std::string> m_putBack;
    LayerTable m_ourLayers;
    LayerTable m_theirLayers;
    ShapesById m_newShapes; ///< All the scene's, less those that have been accounted for.
    std::multimap<ShapeId, ShapeId> m_copies; ///< Those that no record has, by their originals.
    std::map<std::string, const ObjectPlace*> m_newInFile; ///< The objects that no record has.
    std::map<std::string, std::string> m_newLayerNames;
    Plan m_plan;
};

} // namespace colisa::tiled
