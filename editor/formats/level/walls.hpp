// Tile layers whose tiles have no collision shapes: which of them are likely to be walls, and what
// to tell the user.
#pragma once

#include "formats/diagnostics.hpp"
#include "formats/formats.hpp"

#include <set>

namespace colisa {

/// How much a layer's or a property's name sounds like something that blocks the way. "Ground" may:
/// it is a wall seen from the side, and a floor seen from above.
enum class WallName : std::uint8_t { No, Maybe, Likely };
WallName wallNameOf(const std::string& name);

/// The use to suggest for a tile layer that gives no shapes by itself.
LayerUse suggestionForBareTiles(const std::string& name, bool otherTilesGiveShapes,
                                bool isAllThereIs);

class WallNotes {
public:
    /// Records that cells of this layer became boxes, because the game marks them as solid.
    void addMarked(const std::string& layer);

    /// Records a tile layer that gave no shapes.
    void addBare(const std::string& layer);

    /// Records the properties of a placed tile that gave no shapes, in case one of them means
    /// "solid".
    void addUnusedProperties(const RawMembers& properties);

    void addNotesTo(ImportWarnings& warnings) const;

private:
    std::vector<std::string> m_marked, m_bare;
    std::set<std::string> m_likelyProperties;
};

} // namespace colisa
