#pragma once

#include "check/case.hpp"
#include "compare/judgement.hpp"

namespace colisa {

/// Tries cases in a worker, which it replaces when it fails. Each case has new instances of the
/// detectors, though what a plugin keeps outside its instances lasts as long as the worker.
class Examiner {
public:
    Examiner(double timeout, Progress& progress) : m_timeout(timeout), m_progress(progress) {}

    /// The first thing that goes wrong, if anything does.
    std::optional<Fault> examine(const Case& trial);

    /// Every pair of the first frame that is not apart or was reported. Throws WorkerFault.
    Judgement judgementOf(const Case& trial);

    /// The next case gets a new worker.
    void restart();

    double timeout() const { return m_timeout; }
    void setTimeout(double seconds) { m_timeout = seconds; }
    Progress& progress() { return m_progress; }

    /// The end of what the plugins have printed.
    std::string output() const;

private:
    void begin(const Case& trial);
    void show(const Scene& scene, const FlatScene& shapes, const Chain& chain,
              const request::LoadScene& load = {});
    std::optional<Fault> examineFrame(const Case& trial, Frame& frame, Fault& place);
    std::optional<Fault> examineRegion(const Case& trial, Frame& frame);
    std::optional<Fault> examineContacts(const Case& trial, Frame& frame,
                                         const std::vector<colisa_pair>& pairs);
    bool areFiguresSound(std::uint32_t shapes);

    double m_timeout;
    Progress& m_progress;
    SharedScene m_shared;
    std::unique_ptr<Worker> m_worker;
    std::string m_output; ///< Of the workers before this one.
};

} // namespace colisa
