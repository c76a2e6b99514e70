#include "runner/host/worker.hpp"

#include "runner/host/worker_process.hpp"
#include "runner/protocol/scene_block.hpp"
#include "runner/worker/session.hpp"

#include <utility>

namespace colisa {
namespace {

/// Loading a library is not a run, so a very short timeout does not apply to it.
constexpr double leastSecondsToLoad = 5;

/// For steps in which no plugin's code runs.
constexpr double secondsForOwnWork = 120;

template <class Expected>
Expected expectReply(Reply answer) {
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
}

} // namespace

void SharedScene::publish(const colisa_scene& scene) const {
    m_block.write(packedSize(scene), [&](std::byte* block) { pack(scene, block); });
}

Worker::Worker(const SharedScene& scene, double timeout, Progress& progress, Placement placement)
    : m_timeout(timeout) {
    if (placement == Placement::InProcess) {
        m_session = std::make_unique<Session>(scene.handle());
    } else {
        m_process = std::make_unique<WorkerProcess>(scene.handle(), progress);
    }
}

Worker::~Worker() = default;

void Worker::fail() try {
    if (m_process) {
        m_process->stop();
    }
    throw;
} catch (const WorkerFault&) {
    throw;
} catch (const Error& error) {
    throw WorkerFault(WorkerFault::Crashed, error.message());
}

std::string Worker::output() const {
    return m_process ? m_process->output() : "";
}

template <class Expected>
Expected Worker::ask(Request request, double timeout) try {
    if (!m_process) {
        return expectReply<Expected>(m_session->answer(request));
    }
    m_process->send(std::move(request));
    for (const double earlier : std::exchange(m_deferredTimeouts, {})) {
        expectReply<reply::Done>(m_process->awaitReply(earlier));
    }
    return expectReply<Expected>(m_process->awaitReply(timeout));
} catch (const Error&) {
    fail();
}

void Worker::setUp(Request request, double timeout) {
    if (m_process && m_defersSetUp) {
        m_process->send(std::move(request));
        m_deferredTimeouts.push_back(timeout);
    } else {
        ask<reply::Done>(std::move(request), timeout);
    }
}

template <class Expected>
Expected Worker::fetchUnlessSent(Request request) {
    reply::Ran::Answers sent = std::exchange(m_sentAnswers, {});
    if (auto* answers = std::get_if<Expected>(&sent)) {
        return std::move(*answers);
    }
    return ask<Expected>(std::move(request), secondsForOwnWork);
}

std::vector<DetectorInfo> Worker::describe(const std::string& path) {
    return ask<std::vector<DetectorInfo>>(request::Describe{path},
                                          std::max(m_timeout, leastSecondsToLoad));
}

void Worker::setChain(const std::vector<Link>& links, std::uint32_t threads) {
    setUp(request::SetChain{links, threads}, std::max(m_timeout, leastSecondsToLoad));
}

std::string Worker::fetchAnswers() {
    return fetchUnlessSent<std::string>(request::FetchAnswers{});
}

Sketch Worker::draw(const request::Draw& view) {
    return ask<Sketch>(view, m_timeout);
}

std::vector<Decision> Worker::explain(colisa_pair pair) {
    return ask<std::vector<Decision>>(request::Explain{pair}, m_timeout);
}

double Worker::timeYardstick(double runMs) {
    return ask<double>(request::TimeYardstick{runMs}, secondsForOwnWork);
}

void Worker::loadScene(const request::LoadScene& load) {
    setUp(load, secondsForOwnWork);
}

RunReport Worker::run(const Call& call, double burstMs) {
    auto ran = ask<reply::Ran>(request::Run{call, burstMs}, m_timeout);
    m_sentAnswers = std::move(ran.answers);
    return std::move(ran.report);
}

std::vector<colisa_pair> Worker::fetchPairs() {
    return fetchUnlessSent<std::vector<colisa_pair>>(request::FetchPairs{});
}

} // namespace colisa
