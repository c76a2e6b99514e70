// The same measurements at two sizes, side by side.
#pragma once

#include <QString>

#include <vector>

namespace colisa::bench {

using Figures = std::vector<std::pair<QString, double>>;

/// Of this process so far.
double peakMegabytes();

void printFigures(const char* smallName, const Figures& small, const char* largeName,
                  const Figures& large);

} // namespace colisa::bench
