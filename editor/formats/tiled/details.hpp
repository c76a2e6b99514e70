// What a Tiled map says that has no effect on collisions: the types of properties, visibility,
// groups and the size of tiles. A scene keeps it under the key "tiled", so that an export can put
// it back.
#pragma once

#include "formats/tiled/element.hpp"
#include "scene/scene.hpp"

namespace colisa::tiled {

using Attributes = std::map<std::string, std::string>;

/// The details of an object, a layer, a group or a map.
struct Details {
    Attributes attributes{};
    RawMembers
        values{}; ///< Of its properties, with its class as "class" if no property is so called.
    PropertyTypes types{};
    /// These are the groups that a layer is in, from the outermost.
    std::vector<Details> groups{};
    bool operator==(const Details&) const = default;
};

/// Puts the element's attributes that are kept on top of `attributes`. One with its usual value is
/// left out.
void keepAttributes(const Element& element, Attributes& attributes);

Details detailsOf(Attributes attributes, const Properties& properties);
Details detailsOf(const Element& element);

/// An element's properties, with its class among them.
Properties propertiesOf(const Element& element);

/// Returns the details as unknown keys for a scene to keep. `withValues` adds the properties'
/// values, under "properties". A shape does not need that, since it has properties of its own.
RawMembers keysFor(const Details& details, bool withValues);

/// Reads details back from such keys. Anything of the wrong form is skipped, since a user may have
/// edited the scene.
Details detailsIn(const RawMembers& unknown);

inline bool tiledAllowsIdsOf(const Scene& scene) {
    return scene.highestId() < INT32_MAX && scene.idsAreWithin(1, INT32_MAX);
}

inline constexpr double usualCellSide = 16;

/// The columns and rows that reach to the scene's last shapes, as a new map would have.
Vec2 gridAround(const Scene& scene, Vec2 cellSize);

} // namespace colisa::tiled
