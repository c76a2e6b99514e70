#pragma once

#include "lint/lint.hpp"

namespace colisa {

/// Applies the fix of each finding that is wanted and not dismissed, rule by rule, and looks again
/// until those are gone or do not go. A seam is left while a gap or a step is open among its
/// shapes. `report` must be what `lint` gives for the scene and the options, and is kept so, with
/// the same tolerance. Returns how many fixes it applied.
std::size_t fixAll(Scene& scene, LintReport& report, LintOptions options,
                   const std::function<bool(const LintFinding&)>& isWanted, Progress& progress);

} // namespace colisa
