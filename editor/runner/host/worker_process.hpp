#pragma once

#include "platform/worker_pipes.hpp"
#include "runner/protocol/messages.hpp"
#include "support/progress.hpp"

#include <QProcess>

#include <memory>
#include <optional>

namespace colisa {

/// The process behind a Worker, watched for crashes, hangs and runaway memory.
class WorkerProcess {
public:
    /// Throws Error if the program cannot start.
    WorkerProcess(int blockHandle, Progress& progress);
    ~WorkerProcess();
    WorkerProcess(const WorkerProcess&) = delete;
    WorkerProcess& operator=(const WorkerProcess&) = delete;

    /// Throws WorkerFault after `timeout` seconds, and Error if the process fails.
    Reply ask(Request request, double timeout);

    /// Ends it, and whatever it started.
    void stop();

    /// The end of what it has printed.
    std::string output();

private:
    Reply awaitReply(double timeout);
    std::optional<Reply> takeReply();

    /// Waits for the process to say something or to end, but only for a moment.
    void waitBriefly();
    bool transfer(int ms);
    bool hasEnded() const { return m_process->state() == QProcess::NotRunning; }
    Message describeEnd() const;

    /// Those of QProcess need a turn of an event loop for each write and each read, which takes
    /// longer than a small run does.
    platform::WorkerPipes m_pipes;
    std::unique_ptr<QProcess> m_process;
    std::int64_t m_processId = 0;
    Progress* m_progress;
    std::string m_replies; ///< The bytes that have come, and are not yet taken.
    std::string m_output;
    bool m_idle = true;
};

} // namespace colisa
