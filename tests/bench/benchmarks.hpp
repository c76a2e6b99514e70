// Each benchmark prints a Markdown table for docs/performance.md.
#pragma once

#include "support/stopwatch.hpp"

namespace colisa::bench {

void scaling();
void editor();

} // namespace colisa::bench
