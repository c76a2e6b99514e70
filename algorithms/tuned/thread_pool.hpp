#pragma once

#include "tuned/kernels.hpp"

namespace colisa::tuned {

/// The threads that a search may use. This base class runs everything on the calling thread. The
/// `bvh` detector derives TbbPool from it, which has more threads.
class ThreadPool {
public:
    virtual ~ThreadPool() = default;

    /// Calls `work` once with each number below `count`, on any of the threads.
    virtual void forEach(std::size_t count, const std::function<void(std::size_t)>& work) const {
        for (std::size_t index = 0; index < count; ++index) {
            work(index);
        }
    }

    /// Runs `search` on every thread at once. All that they emit reaches `emit` on this thread,
    /// which is the only one that may call back into colisa.
    virtual void gather(const std::function<void(const Emit&)>& search, const Emit& emit) const {
        search(emit);
    }
};

} // namespace colisa::tuned
