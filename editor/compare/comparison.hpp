// Running chains side by side, against the referee and the clock.
#pragma once

#include "compare/judgement.hpp"
#include "compare/timing.hpp"

namespace colisa {

inline constexpr double defaultTimeout = 30;

struct CompareOptions {
    std::uint32_t frames = 1;
    double startTime = 0;            ///< Of the first frame, in seconds.
    double timeout = defaultTimeout; ///< Seconds for one run.
    bool timed = true;               ///< False to run each frame once, for its verdict alone.
};

enum class Verdict : std::uint8_t { Pass, Wrong, Crashed, Timeout };

/// One chain's result. Counts are summed over the frames, and times are for one frame.
struct Row {
    enum Rank : std::uint8_t { Unranked, Fastest, TooCloseToCall };

    std::string name;
    Verdict verdict = Verdict::Pass;
    Message failure{}; ///< For Crashed and Timeout, which have no counts or times.
    Judgement judgement{};
    bool unsteady = false; ///< It gave different pairs for the same shapes.
    Timing ms{};
    Rank rank = Unranked;
    std::string output{}; ///< The end of what it printed.

    bool finished() const { return verdict == Verdict::Pass || verdict == Verdict::Wrong; }
};

struct Comparison {
    std::size_t shapes = 0;
    std::uint32_t frames = 1;
    std::uint64_t referencePairs = 0; ///< Borderline ones included.
    std::uint64_t referenceBorderline = 0;
    double referenceMs = 0;
    std::vector<Row> rows;

    bool allPass() const;
};

/// A chain that crashes or hangs costs only its row. Throws Error for a scene with too many pairs.
Comparison compare(const Scene& scene, const std::vector<Chain>& chains,
                   const CompareOptions& options, Progress& progress);

/// Marks the fastest passing row, or all those whose spreads overlap its spread.
void rank(std::vector<Row>& rows);

} // namespace colisa
