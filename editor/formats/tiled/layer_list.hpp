#pragma once

#include "formats/diagnostics.hpp"
#include "formats/formats.hpp"
#include "formats/tiled/details.hpp"

#include <set>

namespace colisa::tiled {

struct MapLayer {
    const Element* element = nullptr;
    std::string name{}; ///< Made unique within the map.
    Vec2 shift{};
    bool solid = false;
    bool isStatic = false;
    std::vector<const Element*> groups{}; ///< That it is in, from the outermost.
};

/// A map's layers, back to front and out of their groups, with the import's options applied.
class LayerList {
public:
    /// Throws Error if an option names a layer that the map lacks.
    LayerList(const Element& map, const Input& input, ImportWarnings& warnings);

    const std::vector<MapLayer>& layers() const { return m_layers; }
    std::size_t countWithGroups() const { return m_layersAndGroups; }

    /// With those of its groups.
    Details detailsOf(const MapLayer& layer) const;

    /// Names each static tile layer, and sets groups aside only if one has a layer's name.
    ImportOptions optionsForACommand() const;

private:
    void listLayers(const Element& parent, const MapLayer& above);
    std::string uniqueName(const std::string& given);

    const ImportOptions& m_options;
    ImportWarnings& m_warnings;
    std::vector<MapLayer> m_layers;
    std::set<std::string> m_layerNames, m_tileLayerNames, m_allNames; ///< The last two name groups.
    std::set<std::string> m_groupNames;
    std::map<std::string, int> m_copies;
    std::size_t m_layersAndGroups = 0;
    bool m_idsCountLayers = true; ///< From 1, as those of an export do.
};

} // namespace colisa::tiled
