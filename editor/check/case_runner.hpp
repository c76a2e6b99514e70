#pragma once

#include "questions/case.hpp"
#include "questions/harness.hpp"

#include <QScopeGuard>

namespace colisa {

/// Tries cases in a worker, which it replaces when it fails. Each case has new instances of the
/// detectors, though what a plugin keeps outside its instances lasts as long as the worker.
class CaseRunner {
public:
    CaseRunner(double timeout, Progress& progress)
        : m_timeout(timeout), m_progress(progress), m_harness(m_shared, timeout, progress) {
        m_harness.deferSetUp();
    }

    /// The first thing that goes wrong, if anything does.
    std::optional<Fault> run(const Case& trial);

    /// The counts from the last frame of that run.
    const Tally& tally() const { return m_harness.judgement().tally; }

    /// Lists every pair of the first frame that is not apart or was reported. Throws WorkerFault.
    Judgement judgementOf(const Case& trial);

    /// The next case gets a new worker.
    void restart() { m_harness.stop(); }

    /// Shortens the timeout until the result is destroyed, for trying a case that hangs many times.
    [[nodiscard]] auto impatientIf(bool isSlow) {
        m_harness.setTimeout(isSlow ? std::min(m_timeout, 0.2) : m_timeout);
        return qScopeGuard([this] { m_harness.setTimeout(m_timeout); });
    }

    std::string output() const { return m_harness.output(); }

private:
    void begin(const Case& trial);

    double m_timeout;
    Progress& m_progress;
    SharedScene m_shared;
    Harness m_harness;
};

} // namespace colisa
