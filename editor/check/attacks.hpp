// The kinds of case that break collision code.
#pragma once

#include "check/case.hpp"
#include "check/shape_maker.hpp"

namespace colisa {

struct Attack {
    std::string key; ///< For programs and file names.
    Message title;
    std::size_t cases; ///< How many a check makes by default.
    std::function<Case(ShapeMaker&)> make;
};

/// Those that bear on the chain, with the plainest first. `index` may be null.
std::vector<Attack> attacksOn(const Chain& chain, const Chain* index);

} // namespace colisa
