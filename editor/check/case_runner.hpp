#pragma once

#include "questions/case.hpp"
#include "questions/harness.hpp"

namespace colisa {

/// Tries cases in a worker, which it replaces when it fails. Each case has new instances of the
/// detectors, though what a plugin keeps outside its instances lasts as long as the worker.
class CaseRunner {
public:
    CaseRunner(double timeout, Progress& progress)
        : m_progress(progress), m_harness(m_shared, timeout, progress) {}

    /// The first thing that goes wrong, if anything does.
    std::optional<Fault> run(const Case& trial);

    /// Lists every pair of the first frame that is not apart or was reported. Throws WorkerFault.
    Judgement judgementOf(const Case& trial);

    /// The next case gets a new worker.
    void restart() { m_harness.stop(); }
    void setTimeout(double seconds) { m_harness.setTimeout(seconds); }
    std::string output() const { return m_harness.output(); }

private:
    void begin(const Case& trial);

    Progress& m_progress;
    SharedScene m_shared;
    Harness m_harness;
};

} // namespace colisa
