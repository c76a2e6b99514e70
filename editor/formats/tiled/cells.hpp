// A tile layer's data, in every encoding.
#pragma once

#include "formats/tiled/element.hpp"

namespace colisa::tiled {

/// The limit for all of a map's layers. At four bytes a cell, it also bounds what is decompressed.
inline constexpr std::int64_t mostCells = 100'000'000;

using CellVisitor = std::function<void(std::int64_t column, std::int64_t row, std::uint32_t gid)>;

/// How many cells the layer says that it has. Throws Error if that is past the limit.
std::int64_t cellsClaimed(const Element& layer);

/// Visits the filled cells as they are decoded, and keeps none. Throws Error for damaged data, or
/// for more or fewer cells than are claimed.
void forEachCell(const Element& layer, const CellVisitor& visit);

} // namespace colisa::tiled
