#pragma once

#include <array>
#include <string>

namespace colisa::platform {

/// The host's side of a worker's standard input, output and error, which carry its requests, its
/// replies and what it prints. Only `transfer` moves bytes, or waits.
class WorkerPipes {
public:
    WorkerPipes() = default;
    ~WorkerPipes();
    WorkerPipes(const WorkerPipes&) = delete;
    WorkerPipes& operator=(const WorkerPipes&) = delete;

    /// Returns false, and sets errno, if the pipes cannot be made.
    bool open();

    /// Runs in the new child before its program does.
    void attachChild() const noexcept;

    /// Call this once the child has started, or its end will go unnoticed.
    void closeChildEnds();

    void send(const std::string& bytes) { m_unsent += bytes; }

    /// Tells the worker that no more will be sent.
    void endRequests();

    /// Writes what fits of the bytes to send, waits up to `ms` for the worker, and appends what has
    /// come from it. Returns false if nothing happened in that time.
    bool transfer(int ms, std::string& replies, std::string& printed);

    /// Whether the worker has closed its side, as it does when it ends.
    bool repliesEnded() const { return m_hostEnds[Replies] < 0; }

private:
    /// In the order of the child's descriptors.
    enum Stream : unsigned char { Requests, Replies, Printed };

    void writeUnsent();

    std::array<int, 3> m_hostEnds{-1, -1, -1};
    std::array<int, 3> m_childEnds{-1, -1, -1};
    std::string m_unsent;
    std::size_t m_written = 0; ///< How much of m_unsent has gone.
};

} // namespace colisa::platform
