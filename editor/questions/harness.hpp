#pragma once

#include "questions/question.hpp"

namespace colisa {

/// Runs a chain in a worker, and judges its answers. This is the one loop behind comparisons, the
/// panes, `check` and the error map. Its calls throw WorkerFault, after which call `stop`.
class Harness {
public:
    /// `timeout` is in seconds, and bounds one run.
    Harness(const SharedScene& shared, double timeout, Progress& progress)
        : m_shared(&shared), m_timeout(timeout), m_progress(&progress) {}

    /// Makes new instances of the chain's detectors, in a new worker unless one is running.
    void start(const Chain& chain);

    /// Starts on a frame that has been published already, as it is when chains share one. `judged`
    /// is the digest of answers that were judged earlier. If the chain gives those again, they are
    /// not judged, and the judgement stays empty.
    void load(const Frame& frame, std::optional<std::uint64_t> judged = {});
    void publishAndLoad(const Frame& frame);

    /// Runs once, or for about `burstMs` if that is longer. `forDisplay` asks for the agreed pairs
    /// to be listed too, and for an illustration.
    RunReport runAndJudge(const Question& question, Frame& frame, double burstMs = 0,
                          bool forDisplay = false);

    /// The judgement of the worst run since the frame was loaded or the question changed.
    const Judgement& judgement() const { return m_judgement; }

    /// Whether it has ever given different answers to one frame.
    bool wasUnsteady() const { return m_wasUnsteady; }

    Worker& worker() { return *m_worker; }
    void stop();

    /// Sets the timeout, from the next `start` on.
    void setTimeout(double seconds) { m_timeout = seconds; }

    /// Has its workers do as Worker::deferSetUp says, from the next `start`.
    void deferSetUp() { m_defersSetUp = true; }

    /// The end of what the plugins printed, in the last worker that printed anything.
    std::string output() const;

private:
    const SharedScene* m_shared;
    double m_timeout;
    Progress* m_progress;
    std::unique_ptr<Worker> m_worker;
    std::optional<Conventions> m_conventions;
    bool m_defersSetUp = false;
    bool m_wantsDetails = false;
    const Question* m_question = nullptr; ///< The last one asked.
    Judgement m_judgement;
    std::optional<std::uint64_t> m_digest; ///< Of the last answers that were judged in this frame.
    bool m_wasUnsteady = false;
    std::string m_earlierOutput;
};

/// The fault of a chain that reports a pair which names no shape, or one shape twice.
Fault invalidPairFault();

/// Hands the frame's shapes to the workers. The details, which COLISA_DETAILS describes, are slow
/// to write for a large scene, so they should go only where some link wants them.
void publish(const SharedScene& shared, const Frame& frame, bool withDetails);

} // namespace colisa
