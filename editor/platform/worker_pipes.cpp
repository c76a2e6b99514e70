// For Linux.
#include "platform/worker_pipes.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace colisa::platform {
namespace {

void closeEnd(int& end) {
    if (end >= 0) {
        close(std::exchange(end, -1));
    }
}

/// Appends all that is in a pipe which `poll` found ready. If that is nothing, it has ended.
void drainEnd(int& end, std::string& bytes) {
    int waiting = 0;
    if (ioctl(end, FIONREAD, &waiting) != 0 || waiting == 0) {
        closeEnd(end);
        return;
    }
    const std::size_t former = bytes.size();
    bytes.resize(former + static_cast<std::size_t>(waiting));
    const ssize_t moved = read(end, &bytes[former], bytes.size() - former);
    bytes.resize(former + static_cast<std::size_t>(std::max<ssize_t>(moved, 0)));
}

} // namespace

WorkerPipes::~WorkerPipes() {
    closeChildEnds();
    std::ranges::for_each(m_hostEnds, closeEnd);
}

bool WorkerPipes::open() {
    std::signal(SIGPIPE, SIG_IGN); // writing to a worker that has ended must not end the host
    for (const Stream stream : {Requests, Replies, Printed}) {
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0) {
            return false;
        }
        m_hostEnds[stream] = ends[stream == Requests ? 1 : 0];
        m_childEnds[stream] = ends[stream == Requests ? 0 : 1];
        fcntl(m_hostEnds[stream], F_SETFL, O_NONBLOCK);
    }
    return true;
}

void WorkerPipes::attachChild() const noexcept {
    for (const Stream stream : {Requests, Replies, Printed}) {
        dup2(m_childEnds[stream], stream);
    }
}

void WorkerPipes::closeChildEnds() {
    std::ranges::for_each(m_childEnds, closeEnd);
}

void WorkerPipes::endRequests() {
    closeEnd(m_hostEnds[Requests]);
}

void WorkerPipes::writeUnsent() {
    const ssize_t moved =
        write(m_hostEnds[Requests], &m_unsent[m_written], m_unsent.size() - m_written);
    const bool isBroken = moved < 0 && errno != EAGAIN && errno != EINTR;
    m_written += static_cast<std::size_t>(std::max<ssize_t>(moved, 0));
    if (isBroken || m_written == m_unsent.size()) {
        m_unsent.clear();
        m_written = 0;
    }
}

bool WorkerPipes::transfer(int ms, std::string& replies, std::string& printed) {
    if (!m_unsent.empty()) {
        writeUnsent();
    }
    std::array<pollfd, 3> watched{{{m_unsent.empty() ? -1 : m_hostEnds[Requests], POLLOUT, 0},
                                   {m_hostEnds[Replies], POLLIN, 0},
                                   {m_hostEnds[Printed], POLLIN, 0}}};
    if (poll(watched.data(), watched.size(), ms) <= 0) {
        return false;
    }
    if (watched[Replies].revents != 0) {
        drainEnd(m_hostEnds[Replies], replies);
    }
    if (watched[Printed].revents != 0) {
        drainEnd(m_hostEnds[Printed], printed);
    }
    return true;
}

} // namespace colisa::platform
