#include "compare/comparison.hpp"

#include "scene/motion.hpp"

#include <map>
#include <numeric>

namespace colisa {
namespace {

/// One frame's shapes, and the referee's answers for the precisions that have been asked for.
class Frame {
public:
    Frame(const Scene& scene, const CompareOptions& options, std::uint32_t number)
        : m_shapes(scene, options.startTime + number / framesPerSecond), m_number(number) {}

    const FlatScene& shapes() const { return m_shapes; }
    std::uint32_t number() const { return m_number; }

    const Truth& truth(std::uint32_t precision, Progress& progress) {
        if (!m_truths.contains(precision)) {
            m_truths.emplace(precision, askReferee(m_shapes, precision, progress));
        }
        return m_truths.at(precision);
    }

private:
    FlatScene m_shapes;
    std::uint32_t m_number;
    std::map<std::uint32_t, Truth> m_truths;
};

/// A chain in a worker of its own, and its row so far.
class Contestant {
public:
    Contestant(const Chain& chain, const SharedScene& shared, const CompareOptions& options,
               Progress& progress)
        : m_chain(&chain), m_options(&options), m_progress(&progress), m_row{chain.text} {
        if (chain.loadFault) {
            retire(*chain.loadFault);
            return;
        }
        m_worker = std::make_unique<Worker>(shared, options.timeout, progress);
        attempt([&] { m_worker->setChain(chain.links); });
    }

    /// The first run of all is a warm-up, and counts for its pairs alone.
    void startFrame(Frame& frame) {
        m_row.judgement.add(m_frameJudgement);
        m_frameJudgement = {};
        m_digest.reset();
        attempt([&] {
            m_worker->loadScene();
            const double ms = runAndJudge(frame, 0);
            if (frame.number() > 0 || !m_options->timed) {
                m_samples.push_back(ms);
            }
        });
    }

    /// At least 3 samples, and up to 21 while they have taken under a second.
    bool wantsSample(const Frame& frame) const {
        const double share = (frame.number() + 1.0) / m_options->frames;
        const auto count = static_cast<double>(m_samples.size());
        const double spent = std::accumulate(m_samples.begin(), m_samples.end(), 0.0);
        return m_worker && m_options->timed &&
               (count < 3 * share || (count < 21 * share && spent < 1000 * share));
    }

    void takeSample(Frame& frame) {
        // A very short run is repeated in a burst, since waking a worker leaves its caches cold.
        constexpr double burstMs = 2;
        attempt([&] { m_samples.push_back(runAndJudge(frame, burstMs)); });
    }

    Row finish() {
        if (m_worker) {
            m_row.judgement.add(m_frameJudgement);
            m_row.verdict = m_row.judgement.tally.faults() == 0 ? Verdict::Pass : Verdict::Wrong;
            m_row.ms = summarise(m_samples);
            m_row.output = m_worker->output();
        } else {
            m_row.judgement = {};
        }
        return std::move(m_row);
    }

private:
    /// Every run is judged, though one that repeats the last one's pairs needs no second look.
    /// The worst answer to a frame is the one that counts.
    double runAndJudge(Frame& frame, double burstMs) {
        const Truth& truth = frame.truth(m_chain->precision(), *m_progress);
        m_progress->begin(Message::tr("Running %1").arg(m_chain->text),
                          static_cast<double>(frame.number()) / m_options->frames);
        const RunReport report = m_worker->run(burstMs);
        if (report.digest != m_digest) {
            Judgement judgement =
                judge(m_worker->fetchPairs(), truth, frame.shapes(), *m_chain, frame.number());
            judgement.tally.invalid += report.invalid;
            m_row.unsteady = m_row.unsteady || m_digest.has_value();
            if (!m_digest || judgement.tally.faults() > m_frameJudgement.tally.faults()) {
                m_frameJudgement = std::move(judgement);
            }
            m_digest = report.digest;
        }
        return report.ms;
    }

    template <class Step>
    void attempt(const Step& step) {
        try {
            if (m_worker) {
                step();
            }
        } catch (const WorkerFault& fault) {
            m_row.output = m_worker->output();
            retire(fault);
        }
    }

    void retire(const WorkerFault& fault) {
        m_row.verdict = fault.kind() == WorkerFault::TimedOut ? Verdict::Timeout : Verdict::Crashed;
        m_row.failure = fault.message();
        m_worker.reset();
    }

    const Chain* m_chain;
    const CompareOptions* m_options;
    Progress* m_progress;
    std::unique_ptr<Worker> m_worker; ///< Null once it has failed.
    Row m_row;
    Judgement m_frameJudgement;
    std::optional<std::uint64_t> m_digest; ///< Of the last pairs judged in this frame.
    std::vector<double> m_samples;
};

/// The chains take turns, so that a change in the machine's speed falls on all of them alike.
void sampleInTurns(std::vector<Contestant>& contestants, Frame& frame) {
    for (bool sampled = true; std::exchange(sampled, false);) {
        for (Contestant& contestant : contestants) {
            if (contestant.wantsSample(frame)) {
                contestant.takeSample(frame);
                sampled = true;
            }
        }
    }
}

} // namespace

bool Comparison::allPass() const {
    return std::all_of(rows.begin(), rows.end(),
                       [](const Row& row) { return row.verdict == Verdict::Pass; });
}

void rank(std::vector<Row>& rows) {
    std::vector<Row*> passing;
    for (Row& row : rows) {
        if (row.verdict == Verdict::Pass) {
            passing.push_back(&row);
        }
    }
    if (passing.size() < 2) {
        return;
    }
    const Timing best =
        (*std::min_element(passing.begin(), passing.end(), [](const Row* a, const Row* b) {
            return a->ms.median < b->ms.median;
        }))->ms;
    std::erase_if(passing, [&](const Row* row) { return !row->ms.overlaps(best); });
    for (Row* row : passing) {
        row->rank = passing.size() == 1 ? Row::Fastest : Row::TooCloseToCall;
    }
}

Comparison compare(const Scene& scene, const std::vector<Chain>& chains,
                   const CompareOptions& options, Progress& progress) {
    const SharedScene shared;
    std::vector<Contestant> contestants;
    contestants.reserve(chains.size());
    for (const Chain& chain : chains) {
        contestants.emplace_back(chain, shared, options, progress);
    }

    Comparison comparison{.shapes = scene.size(), .frames = options.frames, .rows = {}};
    std::vector<double> refereeTimes;
    for (std::uint32_t number = 0; number < options.frames; ++number) {
        Frame frame(scene, options, number);
        const Truth& truth = frame.truth(COLISA_DOUBLE, progress);
        comparison.referencePairs += truth.entries.size();
        comparison.referenceBorderline += truth.borderline;
        refereeTimes.push_back(truth.ms);

        shared.publish(frame.shapes().view());
        for (Contestant& contestant : contestants) {
            contestant.startFrame(frame);
        }
        sampleInTurns(contestants, frame);
    }
    comparison.referenceMs = summarise(refereeTimes).median;
    for (Contestant& contestant : contestants) {
        comparison.rows.push_back(contestant.finish());
    }
    if (options.timed) {
        rank(comparison.rows);
    }
    return comparison;
}

} // namespace colisa
