#include "host/worker.hpp"

#include "host/locations.hpp"
#include "protocol/scene_block.hpp"
#include "protocol/wire.hpp"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QTimer>

namespace colisa {
namespace {

/// Loading a library is not a run, so a very short timeout does not apply to it.
constexpr double leastSecondsToLoad = 5;

/// For steps in which no plugin's code runs.
constexpr double secondsForOwnWork = 120;

} // namespace

void SharedScene::publish(const colisa_scene& scene) const {
    m_block.write(packedSize(scene), [&](std::byte* block) { pack(scene, block); });
}

Worker::Worker(const SharedScene& scene, double timeout, Progress& progress)
    : m_process(std::make_unique<QProcess>()), m_timeout(timeout), m_progress(&progress) {
    m_process->setChildProcessModifier(
        [handle = scene.handle()] { platform::becomeWorker(handle); });
    QObject::connect(m_process.get(), &QProcess::readyReadStandardError, m_process.get(),
                     [this] { keepOutput(); });
    m_process->start(workerProgram(), {QString::number(scene.handle())});
    if (!m_process->waitForStarted()) {
        throw Error(
            Message::tr("Cannot start %1: %2")
                .arg(workerProgram().toStdString(), m_process->errorString().toStdString()));
    }
    m_processId = m_process->processId();
}

Worker::~Worker() {
    if (m_idle) { // its detectors get a moment to be destroyed in good order
        m_process->closeWriteChannel();
        m_process->waitForFinished(500);
    }
    stop();
}

void Worker::stop() {
    platform::killWorker(std::exchange(m_processId, 0));
    m_process->kill();
    m_process->waitForFinished();
}

void Worker::keepOutput() {
    constexpr qsizetype mostBytes = 16384;
    m_output = (m_output + m_process->readAllStandardError()).right(mostBytes);
}

std::string Worker::output() const {
    return QString::fromUtf8(m_output).toStdString();
}

Message Worker::describeEnd() const {
    const Message end =
        m_process->exitStatus() == QProcess::CrashExit
            ? Message::tr("it crashed (%1)").arg(platform::describeSignal(m_process->exitCode()))
            : Message::tr("it ended its process, with status %1, before it answered")
                  .arg(m_process->exitCode());
    const QString lastLine =
        QString::fromUtf8(m_output).trimmed().section('\n', -1).simplified().right(200);
    return lastLine.isEmpty()
               ? end
               : Message::tr("%1. It last printed: %2").arg(end, lastLine.toStdString());
}

QByteArray Worker::awaitFrame(double timeout) {
    // An event loop, and not waitForReadyRead, which never times out while a plugin keeps printing.
    QEventLoop loop;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(m_process.get(), &QProcess::readyReadStandardOutput, &loop, &QEventLoop::quit);
    QObject::connect(m_process.get(), &QProcess::finished, &loop, &QEventLoop::quit);
    tick.start(25);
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
        m_progress->check();
    }
}

template <class Expected>
Expected Worker::ask(Request request, double timeout) {
    try {
        const std::string frame = wire::frame(std::move(request));
        m_process->write(frame.data(), static_cast<qint64>(frame.size()));
        m_idle = false;
        const QByteArray bytes = awaitFrame(timeout);
        m_idle = true;
        auto answer =
            wire::Reader({bytes.data(), static_cast<std::size_t>(bytes.size())}).take<Reply>();
        if (const auto* failed = std::get_if<reply::Failed>(&answer)) {
            throw Error(failed->cause);
        }
        if (std::holds_alternative<reply::TooManyPairs>(answer)) {
            throw WorkerFault(
                WorkerFault::TooManyPairs,
                Message::tr("it reported more than %1 pairs, which is the limit").arg(mostPairs));
        }
        wire::Reader::require(std::holds_alternative<Expected>(answer));
        return std::get<Expected>(std::move(answer));
    } catch (const WorkerFault&) {
        stop();
        throw;
    } catch (const Error& error) {
        stop();
        throw WorkerFault(WorkerFault::Crashed, error.message());
    }
}

std::vector<DetectorInfo> Worker::describe(const std::string& path) {
    return ask<std::vector<DetectorInfo>>(request::Describe{path},
                                          std::max(m_timeout, leastSecondsToLoad));
}

void Worker::setChain(const std::vector<Link>& links) {
    ask<reply::Done>(request::SetChain{links}, std::max(m_timeout, leastSecondsToLoad));
}

std::vector<colisa_contact> Worker::fetchContacts() {
    return ask<std::vector<colisa_contact>>(request::FetchContacts{},
                                            std::max(m_timeout, secondsForOwnWork));
}

Sketch Worker::draw(const request::Draw& view) {
    return ask<Sketch>(view, m_timeout);
}

std::vector<Decision> Worker::explain(colisa_pair pair) {
    return ask<std::vector<Decision>>(request::Explain{pair}, m_timeout);
}

std::vector<colisa_pair> Worker::query() {
    return ask<std::vector<colisa_pair>>(request::Query{}, m_timeout);
}

void Worker::loadScene() {
    ask<reply::Done>(request::LoadScene{}, secondsForOwnWork);
}

RunReport Worker::run(double ms) {
    return ask<RunReport>(request::Run{ms}, m_timeout);
}

std::vector<colisa_pair> Worker::fetchPairs() {
    return ask<std::vector<colisa_pair>>(request::FetchPairs{}, secondsForOwnWork);
}

} // namespace colisa
