#include "compare/comparison.hpp"

#include "common/stopwatch.hpp"
#include "compare/chain_run.hpp"
#include "compare/log_audit.hpp"
#include "questions/frame_sequence.hpp"
#include "questions/probe_maker.hpp"

namespace colisa {
namespace {

class ComparisonRun {
public:
    ComparisonRun(const std::vector<Chain>& chains, const CompareOptions& options,
                  Progress& progress)
        : m_options(options), m_progress(progress), m_comparison{.frames = options.frames,
                                                                 .startTime = options.startTime,
                                                                 .timeout = options.timeout,
                                                                 .rows = {},
                                                                 .asking = options.asking,
                                                                 .clock = options.start()} {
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

    void auditLogs(const Scene& scene) {
        for (const AuditedLog& audited : m_options.logs) {
            m_audits.emplace_back(audited, scene);
            if (!audited.assumed.empty()) {
                m_comparison.assumed = audited.assumed;
            }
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
            if (pass == 0 || !m_options.timesChainsAlone()) {
                runPass(frameAt, runs, pass == 0);
                continue;
            }
            for (ChainRun* run : runs) {
                runPass(frameAt, {run}, false);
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
        for (LogAudit& audit : m_audits) {
            m_comparison.rows.push_back(audit.finish());
        }
        return std::move(m_comparison);
    }

private:
    void runPass(const std::function<Frame&(std::uint32_t)>& frameAt,
                 const std::vector<ChainRun*>& runs, bool isFirst) {
        for (ChainRun* run : runs) {
            run->startPass();
        }
        for (std::uint32_t step = 0; step < m_options.frames; ++step) {
            runFrame(frameAt, step, runs, isFirst);
        }
    }

    void runFrame(const std::function<Frame&(std::uint32_t)>& frameAt, std::uint32_t step,
                  const std::vector<ChainRun*>& runs, bool isFirstPass) {
        const Stopwatch preparing;
        Frame& frame = frameAt(step);
        if (!runs.empty() && (isFirstPass || m_options.frames > 1)) {
            publish(m_shared, frame, m_withDetails);
        }
        for (ChainRun* run : runs) { // making the frames again is part of what a pass costs
            run->charge(preparing.ms() / static_cast<double>(runs.size()));
        }
        if (isFirstPass) {
            recordFrameFacts(frame, step);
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

    void recordFrameFacts(Frame& frame, std::uint32_t step) {
        if (step == 0) {
            m_comparison.shapes = frame.shapes().size();
            m_comparison.firstNumber = frame.number();
            m_comparison.isRecorded = frame.isRecorded();
            m_comparison.sceneMoves = frame.isRecorded() || changesWithTime(frame.scene());
        }
        if (step == 0 || frame.shapes().size() > m_comparison.mostShapes) {
            m_comparison.mostShapes = frame.shapes().size();
            m_comparison.busiestNumber = frame.number();
        }
        for (LogAudit& audit : m_audits) {
            m_progress.begin(Message::tr("Judging the game's pairs"),
                             static_cast<double>(step) / m_options.frames);
            audit.judge(frame);
        }
        if (const TruePairs* pairs = m_options.asking.question->truePairs(frame)) {
            m_comparison.referencePairs += pairs->sorted.size();
            m_comparison.referenceBorderline += pairs->borderline;
            m_refereeTimes.push_back(pairs->ms);
        }
    }

    const CompareOptions& m_options;
    Progress& m_progress;
    bool m_withDetails = false;
    std::vector<LogAudit> m_audits;
    SharedScene m_shared;
    std::vector<ChainRun> m_runs;
    Comparison m_comparison;
    std::vector<double> m_refereeTimes;
};

std::uint32_t framesToRun(const Timeline& timeline, const CompareOptions& options) {
    return std::min(options.frames, timeline.length().value_or(UINT32_MAX));
}

void markFastest(std::vector<Row*> rows, Row::Rank Row::*rank) {
    if (rows.size() < 2) {
        return;
    }
    const Timing best =
        (*std::ranges::min_element(rows, {}, [](const Row* row) { return row->ms.median; }))->ms;
    std::erase_if(rows, [&](const Row* row) { return !row->ms.overlaps(best); });
    for (Row* row : rows) {
        row->*rank = rows.size() == 1 ? Row::Fastest : Row::TooCloseToCall;
    }
}

} // namespace

std::vector<RunSetting> settingsOf(const Scene& scene, const CompareOptions& options,
                                   const std::vector<Chain>& chains) {
    const std::unique_ptr<Timeline> timeline = timelineOf(scene, options.start());
    const std::uint32_t frames = framesToRun(*timeline, options);
    std::vector<RunSetting> settings{
        {"--ask", options.asking.question->key()},
        {"--frames", std::to_string(frames)},
        {"--threads", std::to_string(chains.empty() ? 1 : chains.front().threads)}};
    if (scene.isRecording()) {
        settings.push_back({"--frame", std::to_string(timeline->numberOf(0))});
    } else if (changesWithTime(scene)) {
        settings.push_back({"--time", formatNumber(options.startTime)});
        settings.push_back({"--fps", formatNumber(options.frameRate)});
    }
    if (const Asking& asking = options.asking; asking.question->takesProbes()) {
        const auto own = static_cast<std::size_t>(
            std::ranges::count_if(scene.info.probes, [&](const Probe& probe) {
                return asking.question->accepts(probe);
            }));
        settings.push_back({"--probes", std::to_string(asking.probes.value_or(
                                            own > 0 ? own : Asking::usualProbes))});
        settings.push_back({"--seed", std::to_string(asking.seed)});
    }
    return settings;
}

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
    return std::ranges::all_of(
        rows, [](const Row& row) { return row.verdict == Verdict::Pass && !row.isTooSlow(); });
}

void rank(std::vector<Row>& rows) {
    std::vector<Row*> passing;
    for (Row& row : rows) {
        const Tally& tally = row.judgement.tally;
        if (row.verdict == Verdict::Pass && tally.excused + tally.skipped + tally.unanswered == 0) {
            passing.push_back(&row);
        }
    }
    markFastest(passing, &Row::rank);
    if (std::ranges::any_of(
            rows, [](const Row& row) { return row.rank != Row::Unranked && row.isLoose(); })) {
        std::erase_if(passing, std::mem_fn(&Row::isLoose));
        markFastest(passing, &Row::rankAmongExact);
    }
}

Comparison compare(const Scene& scene, const std::vector<Chain>& chains,
                   const CompareOptions& options, Progress& progress) {
    FrameSequence sequence(scene, options.start(), &progress);
    CompareOptions fitted = options;
    fitted.frames = framesToRun(sequence.timeline(), options);
    ComparisonRun comparing(chains, fitted, progress);
    comparing.auditLogs(scene);
    std::optional<Frame> frame;
    comparing.runPasses([&](std::uint32_t step) -> Frame& {
        if (!frame || fitted.frames > 1) {
            frame.reset(); // or the timeline would have to copy the shapes that it changes
            options.asking.equip(frame.emplace(sequence.frame(step)));
        }
        return *frame;
    });
    Comparison comparison = comparing.finish();
    comparison.clock = sequence.timeline().clock();
    comparison.settings = settingsOf(scene, options, chains);
    return comparison;
}

Comparison compare(Frame& frame, const std::vector<Chain>& chains, const CompareOptions& options,
                   Progress& progress) {
    ComparisonRun comparing(chains, options, progress);
    comparing.runPasses([&](std::uint32_t /*step*/) -> Frame& { return frame; });
    return comparing.finish();
}

Comparison compare(std::deque<Frame>& frames, const std::vector<Chain>& chains,
                   const CompareOptions& options, Progress& progress) {
    ComparisonRun comparing(chains, options, progress);
    comparing.runPasses([&](std::uint32_t step) -> Frame& { return frames.at(step); });
    return comparing.finish();
}

} // namespace colisa
