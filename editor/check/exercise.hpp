// The lessons' exercises, which `check` marks by a standard of their own.
#pragma once

#include "host/chain.hpp"

namespace colisa {

struct Exercise {
    std::string key; ///< Its skeleton is the template "exercise-KEY".
    std::uint32_t exactOn;
    bool mustScale;
};

std::vector<std::string> exerciseKeys();

/// The one of that key; or, with none, the one that the summary of the chain's only link names,
/// as in "Exercise: obb".
std::optional<Exercise> exerciseFor(const Chain& chain, const std::string& key);

struct Growth {
    bool passed;
    Message finding;
};

/// Whether its time grows clearly less than quadratically, on boxes that are spread evenly.
Growth measureGrowth(const Chain& chain, double timeout, Progress& progress);

} // namespace colisa
