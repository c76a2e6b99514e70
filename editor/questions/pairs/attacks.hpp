// The kinds of case that break code which finds pairs.
#pragma once

#include "questions/shape_maker.hpp"

namespace colisa {

std::vector<Attack> pairAttacks(const Chain& chain, const Chain* index);

/// A case from any of several of those, for other questions that are about pairs.
Case anyHardCase(ShapeMaker& maker);

} // namespace colisa
