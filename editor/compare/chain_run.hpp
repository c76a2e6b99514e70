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

    /// The first run of all is a warm-up. Its answers are judged, but its time is not counted.
    void startFrame(Frame& frame);

    /// At least 3 samples, and up to 21 while there is time, spread over the frames.
    bool wantsSample(const Frame& frame) const;
    void takeSample(Frame& frame);
    void endFrame(const Frame& frame);

    Row finish();

private:
    RunReport runAndJudge(Frame& frame, double burstMs);
    void attempt(const std::function<void()>& step);

    const Chain* m_chain;
    const CompareOptions* m_options;
    Progress* m_progress;
    Harness m_harness;
    Row m_row;
    std::vector<RunReport> m_samples;
    std::size_t m_samplesBeforeFrame = 0;
    double m_spentMs = 0;
};

} // namespace colisa
