#pragma once

#include "reference/referee.hpp"
#include "scene/flat_scene.hpp"
#include "support/progress.hpp"

namespace colisa {

/// The referee's answer for one frame: every pair that is not apart.
struct Truth {
    struct Entry {
        std::uint32_t a, b; ///< a < b
        reference::Meeting meeting;
    };

    std::vector<Entry> entries; ///< Sorted.
    std::uint64_t borderline = 0;
    double ms = 0;
};

/// Throws Error for a scene with more pairs than a run may give.
Truth askReferee(const FlatScene& scene, std::uint32_t precision, Progress& progress);

} // namespace colisa
