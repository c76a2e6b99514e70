#include "formats/tiled/unwritable.hpp"

#include "formats/tiled/object_shape.hpp"

namespace colisa::tiled {
namespace {

/// None for an element that an export can have.
std::optional<Message> nameOfUnwritable(const std::string& tag) {
    static const std::map<std::string, Message> named{
        {"tileset", Message::tr("tilesets")},
        {"layer", Message::tr("tile layers")},
        {"imagelayer", Message::tr("image layers")},
        {"text", Message::tr("text objects")},
        {"editorsettings", Message::tr("Tiled's settings for the map")}};
    if (named.contains(tag)) {
        return named.at(tag);
    }
    const bool isWritten = tag == "map" || tag == "group" || tag == "objectgroup" ||
                           tag == "object" || std::ranges::count(objectShapeTags, tag) > 0;
    return isWritten ? std::nullopt
                     : std::optional(Message::tr("elements that colisa does not know"));
}

} // namespace

void findUnwritable(const Element& element, ImportWarnings& warnings) {
    if (const std::optional<Message> name = nameOfUnwritable(element.tag)) {
        warnings.addUnwritable(*name);
        return;
    }
    if (element.attribute("orientation", "orthogonal") != "orthogonal") {
        warnings.addUnwritable(Message::tr("its orientation"));
    }
    if (element.number("offsetx") != 0 || element.number("offsety") != 0) {
        warnings.addUnwritable(Message::tr("offsets of layers"));
    }
    if (element.tag == "group" && element.children.empty()) {
        warnings.addUnwritable(Message::tr("empty groups"));
    }
    if (element.has("template")) {
        warnings.addUnwritable(Message::tr("templates"));
    }
    if (element.has("gid")) {
        warnings.addUnwritable(Message::tr("tile objects"));
    }
    if (element.child("ellipse") && element.number("width") != element.number("height")) {
        warnings.addUnwritable(Message::tr("ellipses"));
    }
    for (const Element& child : element.children) {
        findUnwritable(child, warnings);
    }
}

} // namespace colisa::tiled
