#pragma once

#include "formats/level/level.hpp"
#include "formats/tiled/details.hpp"

namespace colisa::tiled {

struct MapLayer {
    const Element* element = nullptr;
    std::string name{}; ///< Made unique within the map.
    Vec2 shift{};
    bool hasParallax = false;
    /// These are the groups that it is in, from the outermost.
    std::vector<const Element*> groups{};
    LayerChoice choice{};

    bool ofTiles() const { return element->tag == "layer"; }
    bool ofObjects() const { return element->tag == "objectgroup"; }
};

/// A map's layers, back to front and out of their groups. Image layers are among them.
class LayerList {
public:
    /// `origin` is where the map stands in its world.
    LayerList(const Element& map, Vec2 origin, Level& level);

    std::vector<MapLayer>& layers() { return m_layers; }
    std::size_t countWithGroups() const { return m_layersAndGroups; }

    /// Returns the layer's details, which include those of its groups.
    Details detailsOf(const MapLayer& layer) const;

private:
    void listLayers(const Element& parent, const MapLayer& above);
    std::string uniqueName(const std::string& given);

    Level& m_level;
    std::vector<MapLayer> m_layers;
    std::set<std::string> m_layerNames;
    std::map<std::string, int> m_copies;
    std::size_t m_layersAndGroups = 0;
    /// Whether the layers' ids count up from 1. An export numbers them so anyway, and then they
    /// need not be kept.
    bool m_idsCountLayers = true;
};

} // namespace colisa::tiled
