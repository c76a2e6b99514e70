#include "runner/host/worker_process.hpp"

#include "runner/host/locations.hpp"
#include "runner/host/worker.hpp"
#include "runner/protocol/wire.hpp"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

namespace colisa {
namespace {

/// Room for the most pairs and shapes that there may be, but never most of the machine.
std::uint64_t mostMegabytes() {
    const int chosen = qEnvironmentVariableIntValue("COLISA_MEMORY_LIMIT");
    return chosen > 0 ? static_cast<std::uint64_t>(chosen)
                      : std::min<std::uint64_t>(4000, platform::machineMemory() / 2'000'000);
}

} // namespace

WorkerProcess::WorkerProcess(int blockHandle, Progress& progress)
    : m_process(std::make_unique<QProcess>()), m_progress(&progress) {
    m_process->setChildProcessModifier([blockHandle] { platform::becomeWorker(blockHandle); });
    QObject::connect(m_process.get(), &QProcess::readyReadStandardError, m_process.get(),
                     [this] { keepOutput(); });
    m_process->start(workerProgram(), {QString::number(blockHandle)});
    if (!m_process->waitForStarted()) {
        throw Error(
            Message::tr("Cannot start %1: %2")
                .arg(workerProgram().toStdString(), m_process->errorString().toStdString()));
    }
    m_processId = m_process->processId();
}

WorkerProcess::~WorkerProcess() {
    if (m_idle) { // its detectors get a moment to be destroyed in good order
        m_process->closeWriteChannel();
        m_process->waitForFinished(500);
    }
    stop();
}

void WorkerProcess::stop() {
    platform::killGroup(std::exchange(m_processId, 0));
    m_process->kill();
    m_process->waitForFinished();
}

void WorkerProcess::keepOutput() {
    constexpr qsizetype mostBytes = 16384;
    m_output = (m_output + m_process->readAllStandardError()).right(mostBytes);
}

std::string WorkerProcess::output() {
    // The last of it may have been written before the reply, and yet be unread.
    QEventLoop().processEvents(QEventLoop::ExcludeUserInputEvents);
    return QString::fromUtf8(m_output).toStdString();
}

Message WorkerProcess::describeEnd() const {
    const Message end =
        describeEnding({m_process->exitStatus() == QProcess::CrashExit, m_process->exitCode()});
    const QString lastLine =
        QString::fromUtf8(m_output).trimmed().section('\n', -1).simplified().right(200);
    return lastLine.isEmpty()
               ? end
               : Message::tr("%1. It last printed: %2").arg(end, lastLine.toStdString());
}

QByteArray WorkerProcess::awaitFrame(double timeout) {
    // An event loop, and not waitForReadyRead, which never times out while a plugin keeps printing.
    constexpr int tickMs = 25;
    QEventLoop loop;
    QTimer tick;
    bool ticked = false;
    QObject::connect(&tick, &QTimer::timeout, &loop, [&] {
        ticked = true;
        loop.quit();
    });
    QObject::connect(m_process.get(), &QProcess::readyReadStandardOutput, &loop, &QEventLoop::quit);
    QObject::connect(m_process.get(), &QProcess::finished, &loop, &QEventLoop::quit);
    tick.start(tickMs);
    QElapsedTimer clock;
    clock.start();

    for (;; loop.exec(QEventLoop::ExcludeUserInputEvents)) {
        wire::Length length = 0;
        if (m_process->peek(reinterpret_cast<char*>(&length), sizeof length) == sizeof length) {
            wire::Reader::require(length <= 2 * mostPairs * sizeof(colisa_contact));
            if (static_cast<wire::Length>(m_process->bytesAvailable()) >= sizeof length + length) {
                m_process->skip(sizeof length);
                return m_process->read(static_cast<qint64>(length));
            }
        }
        if (m_process->state() == QProcess::NotRunning) {
            keepOutput();
            throw Error(describeEnd());
        }
        if (static_cast<double>(clock.elapsed()) > timeout * 1000) {
            throw WorkerFault(WorkerFault::TimedOut,
                              Message::tr("it gave no answer within %1 s").arg(timeout));
        }
        if (std::exchange(ticked, false) &&
            platform::memoryOfWorker(m_processId) > mostMegabytes() * 1'000'000) {
            throw Error(Message::tr("it took more than %1 MB of memory, which is the limit "
                                    "(COLISA_MEMORY_LIMIT sets another)")
                            .arg(mostMegabytes()));
        }
        m_progress->check();
    }
}

Reply WorkerProcess::ask(Request request, double timeout) {
    const std::string frame = wire::frame(std::move(request));
    m_process->write(frame.data(), static_cast<qint64>(frame.size()));
    m_idle = false;
    const QByteArray bytes = awaitFrame(timeout);
    m_idle = true;
    return wire::Reader({bytes.data(), static_cast<std::size_t>(bytes.size())}).take<Reply>();
}

} // namespace colisa
