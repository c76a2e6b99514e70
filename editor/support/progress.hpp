#pragma once

#include "support/message.hpp"

#include <atomic>
#include <chrono>

namespace colisa {

/// Thrown out of long work that has been cancelled.
struct Cancelled {};

/// Thrown out of long work that has run past its time limit.
struct OutOfTime {};

/// Lets a long job report its progress, and lets whoever is waiting cancel it.
class Progress {
public:
    /// Called on the working thread, a few times a second at most. `fraction` is of this stage.
    using Listener = std::function<void(const Message& stage, double fraction)>;

    Progress() = default;
    explicit Progress(Listener listener) : m_listener(std::move(listener)) {}

    /// Each of these three throws Cancelled once `cancel` has been called.
    void begin(Message stage, double fraction = 0);
    void advance(double fraction);
    void check() { advance(m_fraction); }

    /// For a tight loop: it does nothing for most values of `done`.
    void count(std::size_t done, std::size_t total) {
        if (done % 256 == 0) {
            advance(static_cast<double>(done) / static_cast<double>(total + 1));
        }
    }

    /// After so many seconds from now, those calls throw OutOfTime.
    void limitTo(double seconds);

    /// Asks the job to stop. It is safe to call from any thread.
    void cancel() { m_cancelled = true; }

private:
    Listener m_listener;
    Message m_stage;
    double m_fraction = 0;
    std::chrono::steady_clock::time_point m_lastTold = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point m_deadline = std::chrono::steady_clock::time_point::max();
    std::atomic<bool> m_cancelled = false;
};

} // namespace colisa
