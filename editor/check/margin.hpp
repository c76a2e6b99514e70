#pragma once

#include "check/case_runner.hpp"

namespace colisa {

/// The greatest gap at which the chain still reports two shapes of those kinds, if that is a true
/// margin: one that shows in most directions, is the same wherever the shapes are, and does not
/// grow with them. Otherwise 0. The shapes that it tries are within `limits`.
double measureMargin(const Chain& chain, colisa_pairing kinds, const DetectorConventions& limits,
                     CaseRunner& runner);

} // namespace colisa
