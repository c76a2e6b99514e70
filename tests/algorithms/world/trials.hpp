// Trials of the library that need no Qt, so that they can also run where only the library builds.
#pragma once

#include <string>
#include <vector>

namespace colisa::test {

struct WorldTrial {
    const char* name;
    void (*run)(); ///< Throws std::runtime_error, which says what was wrong.
};

std::vector<WorldTrial> worldTrials();

} // namespace colisa::test
