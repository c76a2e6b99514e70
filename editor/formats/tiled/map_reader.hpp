#pragma once

#include "formats/tiled/collector.hpp"
#include "formats/tiled/layer_list.hpp"

namespace colisa::tiled {

/// Reads one map into a level, which may hold the other maps of a world too.
class MapReader {
public:
    MapReader(const Element& map, Vec2 origin, Level& level, Collector& collector,
              AssetFiles& files);

    // The steps, in order. Each is taken for all of a world's maps before the next.
    std::int64_t cellsClaimed();
    void measure();
    void readShapes();
    void readMarkedCells();
    void readArt();

    /// The map's own properties and settings, for a map that is the whole scene.
    void readDetails();
    std::vector<Destination> destinations();
    Affine projection() const { return m_placer.projectionOf({0, 0}); }

private:
    /// A cell gives its tile's shapes, or its own outline if the game marks it as solid.
    enum class Cells : std::uint8_t { Shapes, Marked, Both };
    using TakeCell = std::function<void(const PlacedShape&, const TileRef*)>;

    void forEachCellShape(const MapLayer& layer, Cells which, const TakeCell& take);
    bool isMarkedSolid(const Tile& tile);
    bool givesShapes(const MapLayer& layer);
    void chooseLayers();
    void readObjects(const MapLayer& layer);
    void readCells(const MapLayer& layer, Cells which);

    const Element& m_map;
    Vec2 m_origin;
    Level& m_level;
    Collector& m_collector;
    Placer m_placer;
    LayerList m_list;
    std::map<const Tile*, bool> m_markedTiles;
    std::set<const MapLayer*> m_withMarkedCells;
    std::map<const Element*, ArtOwner> m_owners; ///< The first shape of each tile object.
};

/// Each reads a document whose root is of that kind.
Reading readMap(const Element& map, const Input& input);
Reading readSheet(const Element& root, const Input& input);

/// Throws Error unless the root is a map or a tileset.
Reading readDocument(const Element& root, const Input& input);

/// Takes the maps through all their steps.
void readMaps(std::span<const std::unique_ptr<MapReader>> maps, const Element& root);

} // namespace colisa::tiled
