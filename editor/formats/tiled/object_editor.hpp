#pragma once

#include "formats/tiled/markup.hpp"
#include "formats/tiled/refit.hpp"

#include <list>

namespace colisa::tiled {

/// Edits the objects of a map or a tileset, and keeps its ids and its layers in order.
class ObjectEditor {
public:
    using Handle = Markup::Handle;

    ObjectEditor(std::string_view text, const Element& root, const Reading& reading);

    bool isSheet() const { return m_root.tag == "tileset"; }

    /// The layer of the shape's name, which is new if the map has none. In a tileset, the tile that
    /// it is nearest, and null if there are no tiles.
    const Destination* destinationFor(const Shape& shape);

    /// A blank object, or a copy of `original`. Each gets an id of its own.
    std::pair<Handle, std::int64_t> add(const Destination& destination, const Element* original);

    /// A blank object with the id that it once had, which must be free.
    Handle addWithId(const Destination& destination, std::int64_t id);
    void setAttribute(Handle object, const std::string& name, const std::string& value);

    /// Returns false, and does nothing, if the map has a layer of the new name.
    bool renameLayer(const std::string& from, const std::string& to);

    /// The object keeps its id. Returns its new handle.
    Handle move(const Element& object, const Destination& destination);
    void remove(const Element& object) { m_removed.push_back(object.position); }

    /// Writes those of the numbers that differ. `written` is the object as the file had it, if any.
    void reshape(Handle object, const Element* written, const Refitted& from, const Refitted& to);
    void rename(Handle object, const std::string& name) {
        m_markup->setText(object, "name", name, name.empty());
    }

    /// Gives the object the property that `wanted` has under that key, or takes it away. `current`
    /// is the object's shape as the file has it, whose types are kept.
    void setProperty(Handle object, const Element* written, const std::string& key,
                     const Shape& wanted, const Shape& current);

    Markup::Written finish();

private:
    struct Group {
        Handle handle;
        std::int64_t lastId; ///< In a tile, whose objects are numbered by themselves.
    };

    Group& groupOf(const Destination& destination);

    const Element& m_root;
    Affine m_projection;
    std::unique_ptr<Markup> m_markup;
    std::list<Destination> m_destinations;
    std::map<const Destination*, Group> m_groups;
    std::vector<Handle> m_removed; ///< They stay until the end, since they may yet be copied.
    std::int64_t m_lastObjectId = 0;
    std::int64_t m_lastLayerId = 0;
};

} // namespace colisa::tiled
