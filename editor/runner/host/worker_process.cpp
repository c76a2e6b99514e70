#include "runner/host/worker_process.hpp"

#include "runner/host/locations.hpp"
#include "runner/host/worker.hpp"
#include "runner/protocol/wire.hpp"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QEventLoop>

#include <cerrno>
#include <cstring>

namespace colisa {
namespace {

/// How often a busy worker is looked at.
constexpr int tickMs = 25;

/// Room for the most pairs and shapes that there may be, but never most of the machine.
std::uint64_t mostMegabytes() {
    const int chosen = qEnvironmentVariableIntValue("COLISA_MEMORY_LIMIT");
    return chosen > 0 ? static_cast<std::uint64_t>(chosen)
                      : std::min<std::uint64_t>(4000, platform::machineMemory() / 2'000'000);
}

} // namespace

WorkerProcess::WorkerProcess(int blockHandle, Progress& progress)
    : m_process(std::make_unique<QProcess>()), m_progress(&progress) {
    const auto cannotStart = [](const std::string& cause) {
        return Error(Message::tr("Cannot start %1: %2").arg(workerProgram().toStdString(), cause));
    };
    if (!m_pipes.open()) {
        throw cannotStart(std::strerror(errno));
    }
    m_process->setProcessChannelMode(QProcess::ForwardedChannels); // so it makes no pipes itself
    m_process->setInputChannelMode(QProcess::ForwardedInputChannel);
    m_process->setChildProcessModifier([this, blockHandle] {
        m_pipes.attachChild();
        platform::becomeWorker(blockHandle);
    });
    m_process->start(workerProgram(), {QString::number(blockHandle)});
    if (!m_process->waitForStarted()) {
        throw cannotStart(m_process->errorString().toStdString());
    }
    m_pipes.closeChildEnds();
    m_processId = m_process->processId();
}

WorkerProcess::~WorkerProcess() {
    if (m_unanswered == 0) { // its detectors get a moment to be destroyed in good order
        m_pipes.endRequests();
        for (const QDeadlineTimer moment(500); !hasEnded() && !moment.hasExpired();) {
            waitBriefly();
        }
    }
    stop();
}

void WorkerProcess::stop() {
    platform::killGroup(std::exchange(m_processId, 0));
    m_process->kill();
    m_process->waitForFinished();
}

bool WorkerProcess::transfer(int ms) {
    constexpr std::size_t mostBytes = 16384;
    const bool moved = m_pipes.transfer(ms, m_replies, m_output);
    m_output.erase(0, m_output.size() - std::min(m_output.size(), mostBytes));
    return moved;
}

void WorkerProcess::waitBriefly() {
    if (m_pipes.repliesEnded()) {
        m_process->waitForFinished(tickMs);
        transfer(0);
    } else if (!transfer(tickMs)) { // it may have ended, and left the pipes open in a child
        m_process->waitForFinished(0);
    }
}

std::string WorkerProcess::output() {
    transfer(0); // the last of it may have been written before the reply, and yet be unread
    return QString::fromStdString(m_output).toStdString();
}

Message WorkerProcess::describeEnd() const {
    const Message end =
        describeEnding({m_process->exitStatus() == QProcess::CrashExit, m_process->exitCode()});
    const QString lastLine =
        QString::fromStdString(m_output).trimmed().section('\n', -1).simplified().right(200);
    return lastLine.isEmpty()
               ? end
               : Message::tr("%1. It last printed: %2").arg(end, lastLine.toStdString());
}

std::optional<Reply> WorkerProcess::takeReply() {
    if (m_replies.size() < sizeof(wire::Length)) {
        return std::nullopt;
    }
    const auto length = wire::Reader(m_replies).take<wire::Length>();
    wire::Reader::require(length <= 2 * mostPairs * sizeof(colisa_contact));
    if (m_replies.size() < sizeof length + length) {
        return std::nullopt;
    }
    const std::string bytes = std::exchange(m_replies, m_replies.substr(sizeof length + length));
    return wire::Reader(std::string_view(bytes).substr(sizeof length, length)).take<Reply>();
}

Reply WorkerProcess::awaitReply(double timeout) {
    QElapsedTimer clock;
    clock.start();
    for (QDeadlineTimer tick(tickMs);; waitBriefly()) {
        if (hasEnded()) {
            transfer(0);
        }
        if (std::optional<Reply> reply = takeReply()) {
            --m_unanswered;
            return std::move(*reply);
        }
        if (hasEnded()) {
            throw Error(describeEnd());
        }
        if (static_cast<double>(clock.elapsed()) > timeout * 1000) {
            throw WorkerFault(WorkerFault::TimedOut,
                              Message::tr("it gave no answer within %1 s").arg(timeout));
        }
        if (tick.hasExpired()) {
            tick.setRemainingTime(tickMs);
            if (platform::memoryOfWorker(m_processId) > mostMegabytes() * 1'000'000) {
                throw Error(Message::tr("it took more than %1 MB of memory, which is the limit "
                                        "(COLISA_MEMORY_LIMIT sets another)")
                                .arg(mostMegabytes()));
            }
            // A window on this thread is still painted, and QProcess learns if the process ended.
            QEventLoop().processEvents(QEventLoop::ExcludeUserInputEvents);
        }
        m_progress->check();
    }
}

void WorkerProcess::send(Request request) {
    m_pipes.send(wire::frame(std::move(request)));
    ++m_unanswered;
}

} // namespace colisa
