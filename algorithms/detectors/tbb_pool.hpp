#pragma once

#include "tuned/thread_pool.hpp"

#include <memory>

namespace colisa::tuned {

/// Threads from oneTBB. A pool of one runs on the calling thread.
class TbbPool : public ThreadPool {
public:
    TbbPool();
    ~TbbPool() override;
    TbbPool(const TbbPool&) = delete;
    TbbPool& operator=(const TbbPool&) = delete;

    /// Sets the number of threads, up to as many as the machine has.
    void resize(std::uint32_t threads);

    void forEach(std::size_t count, const std::function<void(std::size_t)>& work) const override;
    void gather(const std::function<void(const Emit&)>& search, const Emit& emit) const override;

private:
    struct Arena;

    std::size_t m_size = 1;
    std::unique_ptr<Arena> m_arena;
};

} // namespace colisa::tuned
