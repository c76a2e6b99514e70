#pragma once

#include "formats/tiled/assets.hpp"
#include "formats/tiled/layer_list.hpp"

namespace colisa::tiled {

/// What each layer is most likely for. `givesShapes` is asked about tile layers.
std::vector<LayerUse> suggestUses(std::span<const MapLayer> layers, Assets& assets,
                                  const std::function<bool(const MapLayer&)>& givesShapes);

} // namespace colisa::tiled
