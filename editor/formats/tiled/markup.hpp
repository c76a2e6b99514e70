#pragma once

#include "formats/tiled/object_shape.hpp"
#include "formats/tiled/properties.hpp"

#include <memory>

namespace colisa::tiled {

/// The text of a map or a tileset, as a tree that can be edited. All that is not edited keeps its
/// bytes, and what is added is laid out like its neighbours.
class Markup {
public:
    /// An element of the text as it was given is known by its Element::position.
    using Handle = std::size_t;

    Markup() = default;
    virtual ~Markup() = default;
    Markup(const Markup&) = delete;
    Markup& operator=(const Markup&) = delete;

    /// `isUsual` says that the value is the default, which XML leaves out.
    virtual void setText(Handle element, const std::string& name, const std::string& text,
                         bool isUsual) = 0;
    virtual void setNumber(Handle element, const std::string& name, double number,
                           bool isUsual) = 0;

    /// Makes the object that kind of shape, with those points if it has any.
    virtual void setOutline(Handle object, ObjectShape::Kind kind,
                            const std::vector<Vec2>& points) = 0;
    virtual void setProperty(Handle object, const RawMember& property,
                             const PropertyTypes& types) = 0;
    virtual void removeProperty(Handle object, const std::string& key) = 0;

    /// Each adds at the end of an object layer, or of a tile's group: a blank object, or a copy.
    virtual Handle addObject(Handle group) = 0;
    virtual Handle copyObject(Handle object, Handle group) = 0;
    virtual void removeObject(Handle object) = 0;

    virtual Handle addObjectLayer(Handle map) = 0;
    virtual Handle addTile(Handle tileset, std::uint32_t id) = 0;
    virtual Handle addCollisionGroup(Handle tile) = 0;

    struct Written {
        std::string text;
        std::map<Handle, std::size_t> positions; ///< The Element::position of each in that text.
    };
    virtual Written write() const = 0;
};

/// The text must be one that parseDocument has accepted.
std::unique_ptr<Markup> xmlMarkup(std::string_view text);
std::unique_ptr<Markup> jsonMarkup(std::string_view text);

/// The line break and the indent that a run of text ends with. Empty if it does not end so.
inline std::string lastLineStart(std::string_view text) {
    const std::size_t end = text.find_last_not_of(" \t");
    if (end == std::string_view::npos || (text[end] != '\n' && text[end] != '\r')) {
        return {};
    }
    return std::string(text.substr(text.substr(0, end + 1).ends_with("\r\n") ? end - 1 : end));
}

} // namespace colisa::tiled
