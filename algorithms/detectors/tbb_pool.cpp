#include "detectors/tbb_pool.hpp"

#include <oneapi/tbb/concurrent_queue.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <thread>

namespace colisa::tuned {
namespace {

/// Carries batches of pairs from the helper threads to the calling thread, and reuses the buffers.
class BatchQueue {
public:
    void send(const Pair* pairs, std::size_t count) {
        constexpr std::size_t mostWaiting = 64;
        while (m_waiting >= mostWaiting && !closed) {
            std::this_thread::yield();
        }
        if (closed) {
            throw PairSink::Closed{};
        }
        std::vector<Pair> batch;
        m_empty.try_pop(batch);
        batch.assign(pairs, pairs + count);
        ++m_waiting;
        m_full.push(std::move(batch));
    }

    void deliver(const Emit& emit) {
        for (std::vector<Pair> batch; m_full.try_pop(batch); m_empty.push(std::move(batch))) {
            --m_waiting;
            emit(batch.data(), batch.size());
        }
    }

    std::atomic<bool> closed = false;
    std::atomic<int> searching = 0; ///< Helpers that have begun, and not ended.

private:
    tbb::concurrent_queue<std::vector<Pair>> m_full;
    tbb::concurrent_queue<std::vector<Pair>> m_empty;
    std::atomic<std::size_t> m_waiting = 0;
};

} // namespace

struct TbbPool::Arena {
    tbb::task_arena threads;
};

TbbPool::TbbPool() = default;
TbbPool::~TbbPool() = default;

void TbbPool::resize(std::uint32_t threads) {
    m_size = threads <= 1 ? 1 : std::min<std::size_t>(threads, tbb::info::default_concurrency());
    m_arena = m_size == 1 ? nullptr : std::make_unique<Arena>(Arena{static_cast<int>(m_size)});
}

void TbbPool::forEach(std::size_t count, const std::function<void(std::size_t)>& work) const {
    if (m_arena && count > 1) {
        m_arena->threads.execute([&] { tbb::parallel_for(std::size_t{0}, count, work); });
        return;
    }
    ThreadPool::forEach(count, work);
}

void TbbPool::gather(const std::function<void(const Emit&)>& search, const Emit& emit) const {
    if (!m_arena) {
        search(emit);
        return;
    }
    BatchQueue queue;
    tbb::task_group helpers;
    std::atomic<bool> tooLate = false;
    const auto help = [&] {
        ++queue.searching;
        const std::shared_ptr<void> leaving(nullptr, [&](void*) { --queue.searching; });
        if (!tooLate) {
            search([&](const Pair* pairs, std::size_t count) { queue.send(pairs, count); });
        }
    };
    m_arena->threads.execute([&] {
        for (std::size_t helper = 1; helper < m_size; ++helper) {
            helpers.run(help);
        }
    });
    std::exception_ptr failure;
    try {
        search([&](const Pair* pairs, std::size_t count) {
            emit(pairs, count);
            queue.deliver(emit);
        });
        tooLate = true;
        while (queue.searching > 0) {
            queue.deliver(emit);
            std::this_thread::yield();
        }
        queue.deliver(emit);
    } catch (...) {
        failure = std::current_exception();
    }
    queue.closed = true;
    tooLate = true;
    m_arena->threads.execute([&] { helpers.wait(); });
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace colisa::tuned
