#include "compare/comparison.hpp"

#include "compare/contestant.hpp"
#include "compare/publishing.hpp"
#include "scene/motion.hpp"

namespace colisa {
namespace {

class Contest {
public:
    Contest(const std::vector<Chain>& chains, const CompareOptions& options, Progress& progress)
        : m_timed(options.timed), m_comparison{.frames = options.frames,
                                               .startTime = options.startTime,
                                               .timeout = options.timeout,
                                               .rows = {}} {
        m_contestants.reserve(chains.size());
        for (const Chain& chain : chains) {
            m_contestants.emplace_back(chain, m_shared, options, progress);
            m_comparison.threads = chain.threads;
            m_withDetails = m_withDetails || chain.offers(COLISA_DETAILS);
        }
    }

    void play(Frame& frame) {
        m_comparison.shapes = frame.shapes().size();
        m_comparison.referencePairs += frame.truth().size();
        m_comparison.referenceBorderline += frame.borderline();
        m_refereeTimes.push_back(frame.refereeMs());

        publish(m_shared, frame.shapes(), frame.scene(), m_withDetails);
        for (Contestant& contestant : m_contestants) {
            contestant.startFrame(frame);
        }
        // The chains take turns, so that a change in the machine's speed falls on all alike.
        for (bool sampled = true; std::exchange(sampled, false);) {
            for (Contestant& contestant : m_contestants) {
                if (contestant.wantsSample(frame)) {
                    contestant.takeSample(frame);
                    sampled = true;
                }
            }
        }
        for (Contestant& contestant : m_contestants) {
            contestant.endFrame();
        }
    }

    Comparison finish() {
        m_comparison.referenceMs = summarise(m_refereeTimes).median;
        for (Contestant& contestant : m_contestants) {
            m_comparison.rows.push_back(contestant.finish());
        }
        if (m_timed) {
            rank(m_comparison.rows);
        }
        return std::move(m_comparison);
    }

private:
    bool m_timed;
    bool m_withDetails = false;
    SharedScene m_shared;
    std::vector<Contestant> m_contestants;
    Comparison m_comparison;
    std::vector<double> m_refereeTimes;
};

} // namespace

bool Comparison::allPass() const {
    return std::all_of(rows.begin(), rows.end(),
                       [](const Row& row) { return row.verdict == Verdict::Pass; });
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
    Contest contest(chains, options, progress);
    for (std::uint32_t number = 0; number < options.frames; ++number) {
        Frame frame(scene, options.startTime + number / framesPerSecond, number, progress);
        contest.play(frame);
    }
    return contest.finish();
}

Comparison compare(Frame& frame, const std::vector<Chain>& chains, const CompareOptions& options,
                   Progress& progress) {
    Contest contest(chains, options, progress);
    contest.play(frame);
    return contest.finish();
}

} // namespace colisa
