#pragma once

#include "compare/comparison.hpp"
#include "questions/harness.hpp"

namespace colisa {

/// One chain's part in a comparison: when it is run, and its row so far.
/// Once it has failed, its calls do nothing.
class ChainRun {
public:
    ChainRun(const Chain& chain, const SharedScene& shared, const CompareOptions& options,
             Progress& progress);

    /// Whether there is time for another pass through the frames.
    bool wantsPass() const;

    /// Starts a new process.
    void startPass();

    /// Counts time that was spent on its behalf against what it has for sampling.
    void charge(double ms) { m_spentMs += ms; }

    /// Runs the frame once. If it follows no other, that is a warm-up, whose answers are judged but
    /// whose time is not counted.
    void startFrame(Frame& frame);

    /// Only the first frame is ever repeated, and only a lone frame's repeats are samples: a game
    /// never runs a frame twice, and an update cannot be repeated.
    bool wantsRepeat() const;
    void repeat(Frame& frame);
    void endFrame(const Frame& frame);

    Row finish();

private:
    struct FrameAnswers {
        std::uint64_t firstDigest; ///< A later pass that gives the same is not judged again.
        Tally worst;
    };

    struct Sample {
        std::uint32_t step;
        double ms;
        std::vector<std::array<double, 3>> phases; ///< By link: fitting, building and finding.
    };

    /// What one process gave.
    struct Pass {
        std::vector<Sample> samples;
        std::vector<double> yardstickMs;
    };

    void takeSample();
    Timing timingOf(const std::function<double(const Sample&)>& timeOf) const;
    void timeEachFrame();
    std::optional<Calibration> calibration() const;
    void runAndJudge(Frame& frame, double burstMs);
    void recordFrame(const Frame& frame);
    void attempt(const std::function<void()>& step);

    const Chain* m_chain;
    const CompareOptions* m_options;
    Progress* m_progress;
    Harness m_harness;
    Row m_row;
    std::vector<Pass> m_passes;
    std::vector<FrameAnswers> m_answers; ///< By step.
    RunReport m_lastRun;
    std::uint32_t m_step = 0;                 ///< Counts this pass's frames from 0.
    std::optional<FrameNumber> m_frameToName; ///< In a failure.
    double m_msSinceYardstick = 0;
    std::size_t m_repeats = 0; ///< In this pass.
    double m_spentMs = 0;
};

} // namespace colisa
