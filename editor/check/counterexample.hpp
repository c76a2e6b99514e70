// Making a failed case smaller, in shrinking.cpp, and explaining it, in diagnosis.cpp.
#pragma once

#include "check/case_runner.hpp"

namespace colisa {

/// A case, and how it goes wrong.
struct Counterexample {
    Case trial;
    Fault fault;
};

// Both return a simpler case with the same symptom, after a bounded number of tries. With
// `afresh`, each try has a worker of its own, which is slower.

/// Fewer shapes, frames and runs, and the chain as it was typed.
Counterexample withFewestShapes(Counterexample example, const Chain& typed, CaseRunner& runner,
                                bool afresh);

/// Rounder numbers, plainer kinds and fewer points. It never brings in a zero size.
Counterexample withRoundestNumbers(Counterexample example, CaseRunner& runner, bool afresh);

struct Diagnosis {
    Message sentence; ///< What went wrong.

    /// What it depends on, or what would account for it. Each has been put to the test.
    std::vector<Message> clues;
};

Diagnosis diagnose(const Counterexample& example, const Chain& typed, CaseRunner& runner);

} // namespace colisa
