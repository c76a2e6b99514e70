// What a Tiled map says that shapes nothing: the types of properties, visibility, groups, the size
// of tiles. A scene keeps it under the key "tiled", so that an export can put it back.
#pragma once

#include "formats/tiled/element.hpp"
#include "scene/scene.hpp"

namespace colisa::tiled {

using Attributes = std::map<std::string, std::string>;

/// Those of an object, a layer, a group or a map.
struct Details {
    Attributes attributes{};
    RawMembers
        values{}; ///< Of its properties, with its class as "class" if no property is so called.
    PropertyTypes types{};
    std::vector<Details> groups{}; ///< That a layer is in, from the outermost.
    bool operator==(const Details&) const = default;
};

/// Puts the element's attributes that are kept on top of `attributes`. One with its usual value is
/// left out.
void keepAttributes(const Element& element, Attributes& attributes);

Details detailsOf(Attributes attributes, const Properties& properties);
Details detailsOf(const Element& element);

/// An element's properties, with its class among them.
Properties propertiesOf(const Element& element);

/// As unknown keys. A shape holds its values itself, and the rest have them as "properties".
RawMembers keysFor(const Details& details, bool withValues);

/// The reverse. What is not of the right form is passed over, since anyone may edit a scene.
Details detailsIn(const RawMembers& unknown);

inline bool tiledAllowsIdsOf(const Scene& scene) {
    return scene.highestId() < INT32_MAX && scene.idsAreWithin(1, INT32_MAX);
}

inline constexpr double usualCellSide = 16;

/// The columns and rows that reach to the scene's last shapes, as a new map would have.
Vec2 gridAround(const Scene& scene, Vec2 cellSize);

} // namespace colisa::tiled
