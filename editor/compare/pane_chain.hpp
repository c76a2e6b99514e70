#pragma once

#include "runner/host/chain.hpp"

namespace colisa {

/// Resolves a chain that came with a scene of that many shapes. It also throws Error for one that
/// names a plugin file, or that would test every pair of a large scene.
Chain resolvePaneChain(const std::string& text, std::size_t shapes, const Catalogue& catalogue,
                       Progress& progress);

} // namespace colisa
