// The lessons' exercises, which `check` marks by a standard of their own.
#pragma once

#include "runner/host/chain.hpp"

namespace colisa {

/// What an exercise asks beyond the attacks.
struct Grade {
    std::string key;
    Message title;
    bool passed;
    Message finding;
};

struct Exercise {
    std::string key; ///< Its skeleton is the template "exercise-KEY".
    std::uint32_t exactOn;
    Grade (*grade)(const Chain& chain, double timeout, Progress& progress);
};

std::vector<std::string> exerciseKeys();

/// The one of that key; or, with none, the one that the summary of the chain's only link names,
/// as in "Exercise: obb".
std::optional<Exercise> exerciseFor(const Chain& chain, const std::string& key);

} // namespace colisa
