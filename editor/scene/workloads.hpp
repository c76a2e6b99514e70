// Generated scenes for benchmarks. The same recipe always gives the same scene.
#pragma once

#include "scene/scene.hpp"
#include "support/progress.hpp"

namespace colisa {

struct Recipe {
    std::string workload;
    std::size_t count = 0;
    std::uint64_t seed = 1;
    double moving = 0;       ///< The share of the shapes that move, from 0 to 1.
    bool isOneFrame = false; ///< A workload that is a recording then gives only its first.
};

std::vector<std::string> workloadNames();

/// Both throw Error for a name that is no workload.
Message workloadSummary(const std::string& name);
Scene generate(const Recipe& recipe, Progress& progress);

} // namespace colisa
