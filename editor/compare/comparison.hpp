// Running chains side by side, against the referee and the clock.
#pragma once

#include "compare/timing.hpp"
#include "questions/asking.hpp"
#include "scene/pair_log.hpp"

#include <deque>

namespace colisa {

/// What is asked of each frame.
struct Asking {
    static constexpr std::size_t usualProbes = 1000;
    static constexpr std::size_t mostProbes = 1'000'000;

    const Question* question = &pairsQuestion();
    std::optional<std::size_t>
        probes{}; ///< If not given: the scene's own, or else the usual number.
    std::uint64_t seed = 1;

    /// Gives the frame its probes.
    void equip(Frame& frame) const;
};

/// A game's own pairs, to be judged beside the chains.
struct AuditedLog {
    std::shared_ptr<const PairLog> log;
    std::string assumed{}; ///< As `--assume` has it.
};

struct CompareOptions {
    std::uint32_t frames = 1;        ///< Or as many as a recording has left.
    double startTime = 0;            ///< Of the first frame, in seconds.
    double timeout = defaultTimeout; ///< Seconds for one run.
    bool timed = true;               ///< False to run each frame once, for its verdict alone.
    double samplingMs = 1000; ///< After three processes, a chain gets no more once it has had this.
    std::size_t mostProcesses = usualProcesses;
    Asking asking{};
    double frameRate = framesPerSecond;
    bool forDisplay = false; ///< Lists the agreed pairs too, and illustrates the answers.
    std::optional<request::Draw> sketch{}; ///< Asks for the last frame's volumes and cells.
    FrameNumber firstNumber = 0;           ///< What a moving scene's first frame is called.
    std::vector<AuditedLog> logs{};
    bool calibrates = false; ///< Times the yardstick too.

    /// Whether the chains go through the frames one chain at a time, after the first pass.
    /// Otherwise they take turns at each frame. A frame is run only once, so its time depends on
    /// whatever ran just before it, and a baseline must not depend on which other chains were
    /// compared.
    bool timesChainsAlone() const { return calibrates && frames > 1; }

    FrameClock start() const { return {startTime, frameRate, firstNumber}; }
};

/// An option that changes what is timed, with its value as it would be typed.
struct RunSetting {
    std::string option;
    std::string value;
};

std::vector<RunSetting> settingsOf(const Scene& scene, const CompareOptions& options,
                                   const std::vector<Chain>& chains);

struct LinkRow {
    std::string name;
    LinkReport report; ///< With median times, summed pairs, and the last run's counters.
};

struct FrameRow {
    FrameNumber number;
    double ms = 0; ///< The median of the processes that ran it.
    std::uint64_t faults = 0;
    std::uint64_t extra = 0;
};

struct WrongFrame {
    FrameNumber number;
    Message sentence;              ///< On its first fault.
    std::vector<ShapeId> shapes{}; ///< The two that this is about, if it is about a pair.
};

/// A row's time against a baseline's, as new over old.
struct TimeChange {
    double ratio;
    bool isTooSlow; ///< Beyond doubt, it is more than is allowed.
};

/// One chain's result, or one log's. Counts are summed over the frames, and times are for one
/// frame.
struct Row {
    enum Rank : std::uint8_t { Unranked, Fastest, TooCloseToCall };

    std::string name;
    Verdict verdict = Verdict::Pass;
    Message failure{}; ///< For Crashed and Timeout, which have no counts or times.
    Judgement judgement{};
    std::vector<Message>
        findings{}; ///< A sentence for each thing that is wrong, its failure included.
    Timing ms{};
    Rank rank = Unranked;
    Rank rankAmongExact = Unranked; ///< Only if a loose chain is among the fastest.
    std::vector<LinkRow> links{};
    std::vector<FrameRow> frames{};
    std::uint64_t bytes = 0; ///< The most that its links held on the heap after a run.
    Sketch sketch{};
    std::string output{}; ///< The end of what it printed.

    /// The languages of its links that are scripts. If there are any, its times are an
    /// interpreter's.
    std::vector<const Runtime*> runtimes{};

    /// A sentence for each sort of pair that was not judged.
    std::vector<Message> caveats{};

    bool isLog = false;
    std::optional<WrongFrame> firstWrongFrame{};
    std::optional<Spikes> spikes{}; ///< Only for several frames.
    std::optional<Calibration> calibration{};
    std::optional<TimeChange> change{};

    std::vector<Message> findingsAndCaveats() const {
        std::vector<Message> all = findings;
        all.insert(all.end(), caveats.begin(), caveats.end());
        return all;
    }

    /// Of the pairs that it was asked about and kept, the share that collide or are borderline.
    double precision() const {
        const Tally& tally = judgement.tally;
        const std::uint64_t asked = tally.pairs - tally.skipped;
        return asked == 0 ? 1 : static_cast<double>(tally.agreed) / static_cast<double>(asked);
    }

    /// Whether some of its answers are a volume's, so that it did less work than an exact chain.
    bool isLoose() const { return judgement.tally.extra + judgement.tally.unjudged > 0; }

    bool finished() const { return verdict == Verdict::Pass || verdict == Verdict::Wrong; }
    bool hasTimes() const { return finished() && !isLog; }
    bool isTooSlow() const { return change && change->isTooSlow; }
};

struct Comparison {
    std::size_t shapes = 0; ///< In the first frame.
    std::uint32_t frames = 1;
    double startTime = 0;
    double timeout = defaultTimeout;
    std::uint64_t referencePairs = 0; ///< Borderline ones included.
    std::uint64_t referenceBorderline = 0;
    double referenceMs = 0;
    std::vector<Row> rows;
    std::uint32_t threads = 1;
    bool sceneMoves = false;
    std::string assumed{}; ///< As `--assume` has it.
    Asking asking{};
    FrameClock clock{};
    FrameNumber firstNumber = 0;
    bool isRecorded = false;
    std::size_t mostShapes = 0;    ///< In any frame.
    FrameNumber busiestNumber = 0; ///< The first that has as many.
    std::vector<RunSetting> settings{};

    bool isOfPairs() const { return asking.question == &pairsQuestion(); }

    /// Whether any row is a chain's, and not a game's log.
    bool hasChains() const { return !std::ranges::all_of(rows, &Row::isLog); }

    /// Whether every row passes, and none is slower than a baseline allows.
    bool allPass() const;
};

/// A chain that crashes or hangs fails alone. Throws Error for a scene with too many pairs.
Comparison compare(const Scene& scene, const std::vector<Chain>& chains,
                   const CompareOptions& options, Progress& progress);

/// The same for one frame, which has its probes already, and whose answer from the referee can
/// serve many comparisons.
Comparison compare(Frame& frame, const std::vector<Chain>& chains, const CompareOptions& options,
                   Progress& progress);

/// The same for frames that have been made already. There must be `options.frames` of them.
Comparison compare(std::deque<Frame>& frames, const std::vector<Chain>& chains,
                   const CompareOptions& options, Progress& progress);

/// Marks the fastest passing row. If the spreads of others overlap its own, they are all marked
/// as too close to call. If any of those is loose, the exact rows are also ranked among themselves.
void rank(std::vector<Row>& rows);

} // namespace colisa
