#pragma once

#include "lint/lint.hpp"

namespace colisa {

/// Applies the fix of each finding that is wanted and not dismissed, rule by rule, and looks again
/// until those are gone or do not go. A seam is left while a gap or a step is open among its
/// shapes. Returns how many fixes it applied, and sets the options' tolerance to the one that it
/// used.
std::size_t fixAll(Scene& scene, LintOptions& options,
                   const std::function<bool(const LintFinding&)>& isWanted, Progress& progress);

} // namespace colisa
