#pragma once

#include "platform/platform.hpp"
#include "runner/protocol/messages.hpp"
#include "runner/protocol/wire.hpp"
#include "support/progress.hpp"

#include <memory>

namespace colisa {

class Session;
class WorkerProcess;

/// Where plugins run. In the process itself, a debugger sees them, and a crash ends colisa.
enum class Placement : std::uint8_t { Separate, InProcess };

/// A detector's failure to answer. The worker is of no more use afterwards.
class WorkerFault : public Error {
public:
    enum Kind : std::uint8_t { Crashed, TimedOut, TooManyPairs };

    WorkerFault(Kind kind, Message cause) : Error(std::move(cause)), m_kind(kind) {}
    Kind kind() const { return m_kind; }

private:
    Kind m_kind;
};

/// The shapes that a set of workers read.
class SharedScene {
public:
    /// Replaces the shapes. No worker may be in a run meanwhile, and each must then be told with
    /// `loadScene`.
    void publish(const colisa_scene& scene) const;
    int handle() const { return m_block.handle(); }

private:
    platform::SharedBlock m_block;
};

/// One worker process, which ends with this object. Use it on one thread, which must outlive it.
/// Each call waits for its answer, and throws WorkerFault, or Cancelled.
class Worker {
public:
    /// `timeout` is in seconds, and bounds one run. Throws Error if the program cannot start.
    Worker(const SharedScene& scene, double timeout, Progress& progress,
           Placement placement = Placement::Separate);
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    void setTimeout(double seconds) { m_timeout = seconds; }

    /// Saves round trips: from now on, `setChain` and `loadScene` return at once, and their
    /// requests are sent with the next call that waits. That call throws their faults, and each
    /// keeps its own timeout. Do not use this for timed runs, since their replies wake the host in
    /// the middle of the run.
    void deferSetUp() { m_defersSetUp = true; }

    std::vector<DetectorInfo> describe(const std::string& path);
    void setChain(const std::vector<Link>& links, std::uint32_t threads = 1);
    void loadScene(const request::LoadScene& load = {});

    /// Makes the call once, or for about `burstMs` if that is longer. Its answers can be fetched
    /// until the next run.
    RunReport run(const Call& call = {}, double burstMs = 0);
    std::vector<colisa_pair> fetchPairs();

    template <class LastCall>
    typename LastCall::Answers fetch() try {
        const std::string frame = fetchAnswers();
        wire::Reader reader(frame);
        reader.take<wire::Length>();
        return reader.take<typename LastCall::Answers>();
    } catch (const Error&) {
        fail();
    }

    // protocol/messages.hpp says what these mean.
    Sketch draw(const request::Draw& view);
    std::vector<Decision> explain(colisa_pair pair);
    double timeYardstick(double runMs);

    /// The end of what its plugins have printed.
    std::string output() const;

private:
    template <class Expected>
    Expected ask(Request request, double timeout);
    template <class Expected>
    Expected fetchUnlessSent(Request request);
    std::string fetchAnswers();
    void setUp(Request request, double timeout);

    /// Ends the process, and throws the Error that is being handled as a WorkerFault.
    [[noreturn]] void fail();

    std::unique_ptr<WorkerProcess> m_process; ///< It has this or a session.
    std::unique_ptr<Session> m_session;
    double m_timeout;
    bool m_defersSetUp = false;
    std::vector<double> m_deferredTimeouts; ///< Of the requests that were not waited for.
    reply::Ran::Answers m_sentAnswers;      ///< Those that came with the last run's report.
};

} // namespace colisa
