// Which chain to use on a scene.
#pragma once

#include "compare/comparison.hpp"
#include "compare/frame_sample.hpp"

namespace colisa {

inline constexpr double defaultBudget = 10;

/// A cost below this share of a frame is not worth choosing by.
inline constexpr double negligibleShare = 0.01;

/// Of a frame at `framesPerSecond`, from 0 to 1 and beyond.
inline double shareOfFrame(double ms) {
    return ms * framesPerSecond / 1000;
}

struct VolumeFit {
    std::string name;
    double area;         ///< The total area of its volumes, divided by the smallest such total.
    std::uint64_t extra; ///< Pairs that it kept and that are apart.
};

struct Recommendation {
    std::uint32_t kinds = 0;        ///< That the scene has.
    std::uint32_t frames = 1;       ///< That each chain was run on; more than one if it moves.
    std::vector<Row> finalists;     ///< Timed against each other, the fastest first. Never empty.
    std::vector<Row> others;        ///< Tried and beaten, or failed.
    std::size_t untried = 0;        ///< For lack of time.
    std::vector<VolumeFit> volumes; ///< The tightest first.
    SceneTraits traits;
    bool isRecorded = false;
    DetectorInfo firstLink; ///< Of the winner.

    /// Whether each compiled index that passed, and the winner's worst frame, take a negligible
    /// share of a frame.
    bool isNegligible = false;

    const std::string& chain() const { return finalists.front().name; }

    /// The fastest finalist that has another first link than the winner. Null if there is none.
    const Row* runnerUp() const;

    /// The quickest row that passed, for each first link but the winner's.
    std::vector<const Row*> bestOfEachOther() const;

    bool isTooClose() const { return runnerUp() && finalists[0].ms.overlaps(runnerUp()->ms); }

    /// The runner-up's time over the winner's.
    double margin() const {
        return runnerUp()
                   ? roundedTo(3, runnerUp()->ms.median / std::max(finalists[0].ms.median, 1e-9))
                   : 1;
    }
};

/// Tries the chains that are exact on the scene's kinds, then the best one's parameters, for about
/// `budget` seconds. One chain is always tried, however slow. Throws WorkerFault if none passes.
/// A scene that moves, or a recording, is tried on the frames that `sampleFrames` gives.
Recommendation recommend(const Scene& scene, const Catalogue& catalogue, double budget,
                         Progress& progress, double startTime = 0);

} // namespace colisa
