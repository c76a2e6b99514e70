// Which chain to use on a scene.
#pragma once

#include "compare/comparison.hpp"

namespace colisa {

inline constexpr double defaultBudget = 10;

struct VolumeFit {
    std::string name;
    double area;         ///< The total area of its volumes, divided by the smallest such total.
    std::uint64_t extra; ///< Pairs that it kept and that are apart.
};

struct Recommendation {
    std::uint32_t kinds = 0;        ///< That the scene has.
    std::vector<Row> finalists;     ///< Timed against each other, the fastest first. Never empty.
    std::vector<Row> others;        ///< Tried and beaten, or failed.
    std::size_t untried = 0;        ///< For lack of time.
    std::vector<VolumeFit> volumes; ///< The tightest first.

    const std::string& chain() const { return finalists.front().name; }
    bool isTooClose() const {
        return finalists.size() > 1 && finalists[0].ms.overlaps(finalists[1].ms);
    }

    /// The runner-up's time over the winner's.
    double margin() const {
        return finalists.size() > 1
                   ? roundedTo(3, finalists[1].ms.median / std::max(finalists[0].ms.median, 1e-9))
                   : 1;
    }
};

/// Tries the chains that are exact on the scene's kinds, then the best one's parameters, for about
/// `budget` seconds. One chain is always tried, however slow. Throws WorkerFault if none passes.
Recommendation recommend(const Scene& scene, const Catalogue& catalogue, double budget,
                         Progress& progress);

} // namespace colisa
