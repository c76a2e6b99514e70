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

    /// The request goes out when a reply is next awaited.
    void send(Request request);

    /// The reply to the oldest request that has had none. Throws WorkerFault after `timeout`
    /// seconds, and Error if the process fails.
    Reply awaitReply(double timeout);

    /// Ends it, and whatever it started.
    void stop();

    /// The end of what it has printed.
    std::string output();

private:
    std::optional<Reply> takeReply();

    /// Waits for the process to say something or to end, but only for a moment.
    void waitBriefly();
    bool transfer(int ms);
    bool hasEnded() const { return m_process->state() == QProcess::NotRunning; }
    Message describeEnd() const;

    /// QProcess's own pipes are not used. They need a turn of an event loop for each write and each
    /// read, which takes longer than a small run does.
    platform::WorkerPipes m_pipes;
    std::unique_ptr<QProcess> m_process;
    std::int64_t m_processId = 0;
    Progress* m_progress;
    std::string m_replies; ///< The bytes that have come, and are not yet taken.
    std::string m_output;
    std::size_t m_unanswered = 0;
};

} // namespace colisa
