#include "check/case_runner.hpp"

#include "questions/frame_sequence.hpp"

namespace colisa {

void CaseRunner::begin(const Case& trial) {
    m_progress.check();
    m_harness.start(trial.chain);
    if (!trial.before.empty()) {
        m_harness.publishAndLoad(Frame(sceneWith(trial.before)));
        m_harness.worker().run();
    }
}

Judgement CaseRunner::judgementOf(const Case& trial) try {
    begin(trial);
    Frame frame = trial.frame();
    m_harness.publishAndLoad(frame);
    m_harness.runAndJudge(*trial.question, frame, 0, true);
    return m_harness.judgement();
} catch (const WorkerFault&) {
    restart();
    throw;
}

std::optional<Fault> CaseRunner::run(const Case& trial) {
    std::uint32_t frameNumber = 0;
    std::uint32_t runNumber = 0;
    const auto stamped = [&](Fault fault) {
        fault.frame = frameNumber;
        fault.run = runNumber;
        return fault;
    };
    try {
        begin(trial);
        FrameSequence sequence(trial.scene(), {}, nullptr);
        for (; frameNumber < trial.frames; ++frameNumber, runNumber = 0) {
            Frame frame = sequence.frame(frameNumber);
            frame.setProbes(trial.probes);
            m_harness.publishAndLoad(frame);
            for (; runNumber < trial.runs; ++runNumber) {
                m_harness.runAndJudge(*trial.question, frame);
                if (const std::optional<Fault>& fault = m_harness.judgement().firstFault) {
                    return stamped(*fault);
                }
            }
        }
        return std::nullopt;
    } catch (const WorkerFault& fault) {
        restart();
        const bool timedOut = fault.kind() == WorkerFault::TimedOut;
        return stamped(
            {.symptom = timedOut ? Fault::TimedOut : Fault::Crashed, .cause = fault.message()});
    }
}

} // namespace colisa
