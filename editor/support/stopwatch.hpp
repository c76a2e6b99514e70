#pragma once

#include <chrono>

namespace colisa {

template <class Action>
double millisecondsFor(const Action& action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

} // namespace colisa
