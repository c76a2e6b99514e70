#pragma once

#include "detectors/tuned/kernels.hpp"

#include <memory>

namespace colisa::tuned {

/// The threads that a detector may use, from oneTBB. A pool of one runs on the calling thread.
class ThreadPool {
public:
    ThreadPool();
    ~ThreadPool();
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    /// Sets the number of threads, up to as many as the machine has.
    void resize(std::uint32_t threads);

    /// Calls `work` once with each number below `count`, on any of the threads.
    void forEach(std::size_t count, const std::function<void(std::size_t)>& work) const;

    /// Runs `search` on every thread at once. All that they emit reaches `emit` on this thread,
    /// which is the only one that may call back into colisa.
    void gather(const std::function<void(const Emit&)>& search, const Emit& emit) const;

private:
    struct Arena;

    std::size_t m_size = 1;
    std::unique_ptr<Arena> m_arena;
};

} // namespace colisa::tuned
