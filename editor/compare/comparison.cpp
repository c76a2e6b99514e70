#include "compare/comparison.hpp"

#include "compare/chain_run.hpp"
#include "scene/motion.hpp"
#include "support/numbers.hpp"

namespace colisa {
namespace {

class ComparisonRun {
public:
    ComparisonRun(const std::vector<Chain>& chains, const CompareOptions& options,
                  Progress& progress)
        : m_options(options), m_comparison{.frames = options.frames,
                                           .startTime = options.startTime,
                                           .timeout = options.timeout,
                                           .rows = {}} {
        m_runs.reserve(chains.size());
        for (const Chain& chain : chains) {
            m_runs.emplace_back(chain, m_shared, options, progress);
            m_comparison.threads = chain.threads;
            m_withDetails = m_withDetails || chain.offers(COLISA_DETAILS);
        }
    }

    void runFrame(Frame& frame) {
        m_comparison.shapes = frame.shapes().size();
        if (const TruePairs* pairs = m_options.question->truePairs(frame)) {
            m_comparison.referencePairs += pairs->sorted.size();
            m_comparison.referenceBorderline += pairs->borderline;
            m_refereeTimes.push_back(pairs->ms);
        }
        publish(m_shared, frame, m_withDetails);
        for (ChainRun& run : m_runs) {
            run.startFrame(frame);
        }
        // The chains take turns, so that a change in the machine's speed falls on all alike.
        const auto wantsSample = [&](const ChainRun& run) { return run.wantsSample(frame); };
        while (std::ranges::any_of(m_runs, wantsSample)) {
            for (ChainRun& run : m_runs) {
                if (wantsSample(run)) {
                    run.takeSample(frame);
                }
            }
        }
        for (ChainRun& run : m_runs) {
            run.endFrame(frame);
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
    const CompareOptions& m_options;
    bool m_withDetails = false;
    SharedScene m_shared;
    std::vector<ChainRun> m_runs;
    Comparison m_comparison;
    std::vector<double> m_refereeTimes;
};

} // namespace

bool Comparison::allPass() const {
    return std::ranges::all_of(rows, [](const Row& row) { return row.verdict == Verdict::Pass; });
}

void rank(std::vector<Row>& rows) {
    std::vector<Row*> passing;
    for (Row& row : rows) {
        if (row.verdict == Verdict::Pass && row.judgement.tally.excused == 0) {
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
    for (std::uint32_t number = 0; number < options.frames; ++number) {
        Frame frame(scene, options.startTime + number / framesPerSecond, number, &progress);
        comparing.runFrame(frame);
    }
    return comparing.finish();
}

Comparison compare(Frame& frame, const std::vector<Chain>& chains, const CompareOptions& options,
                   Progress& progress) {
    ComparisonRun comparing(chains, options, progress);
    comparing.runFrame(frame);
    return comparing.finish();
}

Timing summarise(std::vector<double> samples) {
    if (samples.empty()) {
        return {};
    }
    std::ranges::sort(samples);
    const std::size_t last = samples.size() - 1;
    // The quartiles round outward, so that few samples give a wide spread and not a false win.
    return {.median = roundedTo(3, (samples[last / 2] + samples[(last + 1) / 2]) / 2),
            .low = roundedTo(3, samples[last / 4]),
            .high = roundedTo(3, samples[last - last / 4])};
}

} // namespace colisa
