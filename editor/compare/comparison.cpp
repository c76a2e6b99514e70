#include "compare/comparison.hpp"

#include "common/stopwatch.hpp"
#include "compare/chain_run.hpp"
#include "questions/probe_maker.hpp"

namespace colisa {
namespace {

class ComparisonRun {
public:
    ComparisonRun(const std::vector<Chain>& chains, const CompareOptions& options,
                  Progress& progress)
        : m_options(options), m_comparison{.frames = options.frames,
                                           .startTime = options.startTime,
                                           .timeout = options.timeout,
                                           .rows = {},
                                           .asking = options.asking,
                                           .frameRate = options.frameRate} {
        m_runs.reserve(chains.size());
        for (const Chain& chain : chains) {
            m_runs.emplace_back(chain, m_shared, options, progress);
            m_comparison.threads = chain.threads;
            if (!chain.assumed.empty()) {
                m_comparison.assumed = chain.assumed;
            }
            m_withDetails = m_withDetails || chain.offers(COLISA_DETAILS);
        }
    }

    /// A pass takes each chain through the frames in a new process. The first pass gives the
    /// verdicts, and the rest give more times.
    void runPasses(const std::function<Frame&(std::uint32_t)>& frameAt) {
        for (std::size_t pass = 0;; ++pass) {
            std::vector<ChainRun*> runs;
            for (ChainRun& run : m_runs) {
                if (pass == 0 || run.wantsPass()) {
                    runs.push_back(&run);
                }
            }
            if (pass > 0 && runs.empty()) {
                return;
            }
            if (pass % 2 == 1) { // so that no chain is always the first, or follows the same one
                std::ranges::reverse(runs);
            }
            for (ChainRun* run : runs) {
                run->startPass();
            }
            for (std::uint32_t number = 0; number < m_options.frames; ++number) {
                runFrame([&]() -> Frame& { return frameAt(number); }, runs, pass == 0);
            }
        }
    }

    Comparison finish() {
        m_comparison.referenceMs = summarise(m_refereeTimes).median;
        for (ChainRun& run : m_runs) {
            m_comparison.rows.push_back(run.finish());
        }
        if (m_options.timed) {
            rank(m_comparison.rows);
        }
        return std::move(m_comparison);
    }

private:
    void runFrame(const std::function<Frame&()>& obtain, const std::vector<ChainRun*>& runs,
                  bool isFirstPass) {
        const Stopwatch preparing;
        Frame& frame = obtain();
        if (isFirstPass || m_options.frames > 1) {
            publish(m_shared, frame, m_withDetails);
        }
        for (ChainRun* run : runs) { // making the frames again is part of what a pass costs
            run->charge(preparing.ms() / static_cast<double>(runs.size()));
        }
        if (isFirstPass) {
            noteTruth(frame);
        }
        for (ChainRun* run : runs) {
            run->startFrame(frame);
        }
        // The chains take turns, so that a change in the machine's speed falls on all alike.
        while (std::ranges::any_of(runs, &ChainRun::wantsRepeat)) {
            for (ChainRun* run : runs) {
                if (run->wantsRepeat()) {
                    run->repeat(frame);
                }
            }
        }
        for (ChainRun* run : runs) {
            run->endFrame(frame);
        }
    }

    void noteTruth(Frame& frame) {
        if (frame.number() == 0) {
            m_comparison.shapes = frame.shapes().size();
            frame.scene().forEach([&](Slot /*slot*/, const Shape& shape) {
                m_comparison.sceneMoves = m_comparison.sceneMoves || moves(shape);
            });
        }
        if (const TruePairs* pairs = m_options.asking.question->truePairs(frame)) {
            m_comparison.referencePairs += pairs->sorted.size();
            m_comparison.referenceBorderline += pairs->borderline;
            m_refereeTimes.push_back(pairs->ms);
        }
    }

    const CompareOptions& m_options;
    bool m_withDetails = false;
    SharedScene m_shared;
    std::vector<ChainRun> m_runs;
    Comparison m_comparison;
    std::vector<double> m_refereeTimes;
};

} // namespace

void Asking::equip(Frame& frame) const {
    std::vector<Probe> chosen;
    if (!probes) {
        std::ranges::copy_if(frame.scene().info.probes, std::back_inserter(chosen),
                             [this](const Probe& probe) { return question->accepts(probe); });
    }
    if (frame.setProbes(chosen) == 0 && question->takesProbes() && frame.shapes().size() > 0) {
        ProbeMaker maker(frame, seed);
        frame.setProbes(question->makeProbes(maker, probes.value_or(usualProbes)));
    }
}

bool Comparison::allPass() const {
    return std::ranges::all_of(rows, [](const Row& row) { return row.verdict == Verdict::Pass; });
}

void rank(std::vector<Row>& rows) {
    std::vector<Row*> passing;
    for (Row& row : rows) {
        const Tally& tally = row.judgement.tally;
        if (row.verdict == Verdict::Pass && tally.excused + tally.skipped + tally.unanswered == 0) {
            passing.push_back(&row);
        }
    }
    if (passing.size() < 2) {
        return;
    }
    const Timing best = (*std::ranges::min_element(passing, [](const Row* a, const Row* b) {
                            return a->ms.median < b->ms.median;
                        }))->ms;
    std::erase_if(passing, [&](const Row* row) { return !row->ms.overlaps(best); });
    for (Row* row : passing) {
        row->rank = passing.size() == 1 ? Row::Fastest : Row::TooCloseToCall;
    }
}

Comparison compare(const Scene& scene, const std::vector<Chain>& chains,
                   const CompareOptions& options, Progress& progress) {
    ComparisonRun comparing(chains, options, progress);
    std::optional<Frame> frame;
    comparing.runPasses([&](std::uint32_t number) -> Frame& {
        if (!frame || frame->number() != number) {
            frame.emplace(scene, options.startTime + number / options.frameRate, number, &progress);
            options.asking.equip(*frame);
        }
        return *frame;
    });
    return comparing.finish();
}

Comparison compare(Frame& frame, const std::vector<Chain>& chains, const CompareOptions& options,
                   Progress& progress) {
    ComparisonRun comparing(chains, options, progress);
    comparing.runPasses([&](std::uint32_t /*number*/) -> Frame& { return frame; });
    return comparing.finish();
}

Comparison compare(std::deque<Frame>& frames, const std::vector<Chain>& chains,
                   const CompareOptions& options, Progress& progress) {
    ComparisonRun comparing(chains, options, progress);
    comparing.runPasses([&](std::uint32_t number) -> Frame& { return frames.at(number); });
    return comparing.finish();
}

} // namespace colisa
