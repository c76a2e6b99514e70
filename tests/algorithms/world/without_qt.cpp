#include "trials.hpp"

#include <cstdio>
#include <stdexcept>

int main() {
    int failures = 0;
    for (const colisa::test::WorldTrial& trial : colisa::test::worldTrials()) {
        try {
            trial.run();
            std::printf("PASS %s\n", trial.name);
        } catch (const std::runtime_error& failure) {
            std::printf("FAIL %s: %s\n", trial.name, failure.what());
            ++failures;
        }
    }
    return failures;
}
