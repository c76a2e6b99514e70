#pragma once

#include "lint/lint.hpp"

namespace colisa {

/// Applies the fix of each finding that is wanted and not dismissed, rule by rule. It lints again
/// after each round, until those findings are gone or stop getting fewer. It leaves a seam unmerged
/// while there is a gap or a step among its shapes. `report` must be what `lint` gives for the
/// scene and the options. It is kept up to date, with the same tolerance. Returns how many fixes
/// were applied.
std::size_t fixAll(Scene& scene, LintReport& report, LintOptions options,
                   const std::function<bool(const LintFinding&)>& isWanted, Progress& progress);

} // namespace colisa
