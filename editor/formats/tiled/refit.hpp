// From an edited shape back to the numbers of its object.
#pragma once

#include "formats/tiled/collector.hpp"

namespace colisa::tiled {

struct Refitted {
    ObjectShape shape;
    std::uint32_t gid = 0;
};

/// Changes the object as little as possible, so that it gives `wanted` where it now gives
/// `current`. Returns nothing for a tile object if no move, turn, stretch or flip does that.
std::optional<Refitted> refitted(const ObjectPlace& place, const Geometry& current,
                                 const Geometry& wanted);

/// The nearest object to the geometry, in a layer or a tile with that projection.
ObjectShape objectShapeIn(const Geometry& geometry, const Affine& projection);

/// Rounds to nine decimals, so that a file gets 12.1 and not 12.100000000000023.
double roundedForFile(double number);

} // namespace colisa::tiled
