#pragma once

#include <chrono>

namespace colisa {

/// Measures the time since it was made.
class Stopwatch {
public:
    double ms() const {
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - m_start)
            .count();
    }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

template <class Action>
double millisecondsFor(const Action& action) {
    const Stopwatch stopwatch;
    action();
    return stopwatch.ms();
}

} // namespace colisa
