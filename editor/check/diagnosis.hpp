// Saying what went wrong in a failed case, and trying changes to it that point to the cause.
#pragma once

#include "check/counterexample.hpp"

namespace colisa {

struct Diagnosis {
    Message sentence; ///< What went wrong.
    Message expected; ///< The right answer, and how far apart or how deep the shapes are.

    /// What it depends on, or what would account for it. Each has been put to the test.
    std::vector<Message> clues;
};

Diagnosis diagnose(const Counterexample& example, const Chain& typed, CaseRunner& runner);

} // namespace colisa
