#pragma once

#include "lint/lint.hpp"

namespace colisa {

/// Applies the fix of each finding that is wanted and not dismissed, rule by rule, and looks again
/// until those are gone or do not go. Returns how many it applied. The tolerance stays what it was
/// at first, though merging changes the sizes that it is taken from.
std::size_t fixAll(Scene& scene, LintOptions& options,
                   const std::function<bool(const LintFinding&)>& isWanted, Progress& progress);

} // namespace colisa
