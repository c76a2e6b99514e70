#pragma once

#include "compare/comparison.hpp"

namespace colisa {

/// A chain in a worker of its own, and its row so far. Once it has failed, its calls do nothing.
class Contestant {
public:
    Contestant(const Chain& chain, const SharedScene& shared, const CompareOptions& options,
               Progress& progress);

    /// The first run of all is a warm-up, and counts for its pairs alone.
    void startFrame(Frame& frame);

    /// At least 3 samples, and up to 21 while there is time, spread over the frames.
    bool wantsSample(const Frame& frame) const;
    void takeSample(Frame& frame);
    void endFrame();

    Row finish();

private:
    RunReport runAndJudge(Frame& frame, double burstMs);
    void attempt(const std::function<void()>& step);
    void retire(const WorkerFault& fault);
    double medianOf(std::size_t link, double LinkReport::*phase) const;

    const Chain* m_chain;
    const CompareOptions* m_options;
    Progress* m_progress;
    std::unique_ptr<Worker> m_worker; ///< Null once it has failed.
    Row m_row;
    Judgement m_frameJudgement;
    std::optional<std::uint64_t> m_digest; ///< Of the last pairs judged in this frame.
    std::vector<RunReport> m_samples;
    std::size_t m_samplesBeforeFrame = 0;
    double m_spentMs = 0;
};

} // namespace colisa
