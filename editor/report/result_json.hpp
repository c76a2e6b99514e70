// Results for programs. docs/command-line.md lists the keys. The language never changes them.
#pragma once

#include "compare/recommendation.hpp"
#include "compare/sweep.hpp"

namespace colisa {

std::string comparisonJson(const Comparison& comparison);
std::string sweepJson(const Sweep& sweep);
std::string recommendationJson(const Recommendation& advice);
std::string catalogueJson(const Catalogue& catalogue);

} // namespace colisa
