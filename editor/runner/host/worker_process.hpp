#pragma once

#include "runner/protocol/messages.hpp"
#include "support/progress.hpp"

#include <QByteArray>
#include <QProcess>

#include <memory>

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
    QByteArray awaitFrame(double timeout);
    void keepOutput();
    Message describeEnd() const;

    std::unique_ptr<QProcess> m_process;
    std::int64_t m_processId = 0;
    Progress* m_progress;
    QByteArray m_output;
    bool m_idle = true;
};

} // namespace colisa
