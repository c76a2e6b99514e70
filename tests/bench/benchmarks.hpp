// Each benchmark prints a Markdown table for docs/performance.md.
#pragma once

#include <chrono>

namespace colisa::bench {

void scaling();
void editor();

template <class Action>
double millisecondsFor(const Action& action) {
    const auto start = std::chrono::steady_clock::now();
    action();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
        .count();
}

} // namespace colisa::bench
