// What runs when the user names no chain.
#pragma once

#include "runner/host/catalogue.hpp"

namespace colisa {

/// A chain with no index tests every pair, which above this many shapes takes too long to offer.
inline constexpr std::size_t mostShapesForBareVolumes = 20'000;

/// The fastest chain that is exact on every kind.
std::string defaultChain();

struct OfferedChain {
    std::string text;
    std::string summary; ///< Of its first link.
    bool byDefault;      ///< Whether `compare` runs it unasked on a scene of this size.
};

/// Each pair test by itself, and each index followed by the exact test. The built-in volumes and
/// indexes are the default.
std::vector<OfferedChain> offeredChains(const Catalogue& catalogue, std::size_t shapeCount);

/// The texts of those that run by default.
std::vector<std::string> defaultChains(const Catalogue& catalogue, std::size_t shapeCount);

/// Says that the bare volumes were left out, if they were.
std::optional<Message> skippedVolumesNote(std::size_t shapeCount);

} // namespace colisa
