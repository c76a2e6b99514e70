// Results for programs. docs/command-line.md lists the keys. The language never changes them.
#pragma once

#include "compare/comparison.hpp"

namespace colisa {

std::string comparisonJson(const Comparison& comparison, const Scene& scene);
std::string catalogueJson(const Catalogue& catalogue);

} // namespace colisa
