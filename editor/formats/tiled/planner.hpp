#pragma once

#include "formats/tiled/merge.hpp"
#include "formats/tiled/object_editor.hpp"
#include "scene/layer_table.hpp"

namespace colisa::tiled {

/// Works out a map's or a tileset's text with a scene's edits in it. The new text is read again,
/// and any edit that does not come back as it was made is a problem.
class Patcher {
public:
    Patcher(const Scene& scene, const Input& input);

    Patch makePatch();

private:
    /// An object of the new text, and the scene's shapes that it stands for.
    struct Tracked {
        Markup::Handle handle = 0;
        Message label{};
        const Destination* destination = nullptr; ///< Set if it is new to its layer.
        std::vector<const Shape*> shapes{};
        std::vector<FieldChanges> changes{}; ///< For each of those.
    };

    const Shape& theirShape(const ObjectPlace& place, std::size_t index) const;
    Message labelOfObject(const ObjectPlace& place, const std::string& key) const;
    bool isWorthWriting(const ShapeField& field, const Shape& shape) const;
    const Destination* destinationFor(const Shape& shape);
    bool hasLeftItsTile(const ObjectPlace& place, const Shape& shape);

    // In patch_planning.cpp, in the order in which they are used.
    void mergeObject(const ImportedObject& object);
    void deleteObject(const ImportedObject& object, const ObjectPlace& place);
    void editObject(const ImportedObject& object, const ObjectPlace& place,
                    std::vector<const Shape*> shapes);
    void writeOutline(const Tracked& tracked, ObjectPlace place, bool reports);
    void writeFields(const Tracked& tracked, const ObjectPlace* place, bool reports);
    bool adoptTwin(const Shape& shape);
    void addCopy(const Shape& shape, const ImportedObject& original);
    void addShape(const Shape& shape);

    void checkResemblance() const;
    void verify(const Markup::Written& written);

    const Scene& m_scene;
    LayerTable m_layers;
    ImportOptions m_options;
    Input m_input;
    Element m_root;
    Reading m_theirs;
    Source m_base;
    ObjectEditor m_editor;
    ShapesById m_unclaimed;
    std::map<std::string, const ObjectPlace*>
        m_strangers; ///< Objects that the scene has no record of.
    std::vector<Tracked> m_tracked;
    std::vector<ImportedObject> m_keptRecords; ///< Of objects that the file no longer has.
    Patch m_patch;
};

} // namespace colisa::tiled
