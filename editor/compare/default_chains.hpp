// Which chains are run on a scene when the user has typed none.
#pragma once

#include "questions/question.hpp"

namespace colisa {

/// A chain with no index tests every pair, which above this many shapes takes too long to offer.
inline constexpr std::size_t mostShapesForBareVolumes = 20'000;

/// The fastest chain that is exact on every kind.
inline constexpr const char* defaultChain = "bvh+exact";

struct OfferedChain {
    std::string text;
    std::string summary; ///< Of its first link.
    bool byDefault;      ///< Whether `compare` runs it unasked on a scene of this size.
};

/// The chains to offer: each pair test by itself, and each index followed by the exact test. For
/// pairs, the built-in volumes and indexes run by default. For another question, those of them that
/// answer it do, and so does `exact` for distances and contacts.
std::vector<OfferedChain> offeredChains(const Catalogue& catalogue, std::size_t shapeCount,
                                        const Question& question = pairsQuestion());

/// The texts of those that run by default.
std::vector<std::string> defaultChains(const Catalogue& catalogue, std::size_t shapeCount,
                                       const Question& question = pairsQuestion());

/// The `shapeCount` to give the functions above, for a comparison of that many frames. For a
/// recording, it is the size of a single scene that has as many pairs of shapes as all those frames
/// together.
std::size_t shapesToPair(const Scene& scene, std::uint32_t frames = UINT32_MAX);

/// Says that the bare volumes were left out, if they were.
std::optional<Message> skippedVolumesNote(const Scene& scene, std::uint32_t frames);

/// Resolves a chain that came with a scene of that many shapes. It also throws Error for one that
/// names a plugin file, or that would test every pair of a large scene.
Chain resolvePaneChain(const std::string& text, std::size_t shapes, const Catalogue& catalogue,
                       Progress& progress);

} // namespace colisa
