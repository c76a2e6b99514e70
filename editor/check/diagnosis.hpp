#pragma once

#include "check/shrinking.hpp"

namespace colisa {

struct Diagnosis {
    Message sentence; ///< What went wrong.

    /// What it depends on, or what would account for it. Each has been put to the test.
    std::vector<Message> clues;
};

Diagnosis diagnose(const Counterexample& example, const Chain& typed, CaseRunner& runner);

} // namespace colisa
