// What the Why panel steps through. A chain that fails gets one entry, which says why.
#pragma once

#include "questions/question.hpp"

namespace colisa {

struct WhyEntry {
    Message title;
    Step step;
    std::string chain{};
};

/// The referee's ruling on two shapes, and then how each link of each chain decides them.
std::vector<WhyEntry> explainSelectedPair(const Scene& scene, Slot a, Slot b,
                                          const std::vector<std::string>& chains,
                                          const Catalogue& catalogue, Progress& progress);

/// How each chain walks along a ray or a cast.
std::vector<WhyEntry> explainPath(const Scene& scene, const Probe& probe,
                                  const std::vector<std::string>& chains,
                                  const Catalogue& catalogue, Progress& progress);

} // namespace colisa
