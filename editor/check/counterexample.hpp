// Making a failed case smaller, in shrinking.cpp, and explaining it, in diagnosis.cpp.
#pragma once

#include "check/case_runner.hpp"

namespace colisa {

/// A case, and how it goes wrong.
struct Counterexample {
    Case trial;
    Fault fault;
    bool isSlow = false; ///< It hangs, or takes long to fail, as when it runs out of memory.

    /// For a fault that is about a pair.
    std::pair<std::uint32_t, std::uint32_t> kindsAtFault() const;
};

/// Failures of one kind most likely have one cause. A pair test has separate code for each pairing
/// of kinds of shape, so its failures on different ones are told apart.
struct FailureKind {
    explicit FailureKind(const Counterexample& example);
    auto operator<=>(const FailureKind&) const = default;

    Fault::Symptom symptom;
    Fault::Aspect aspect;
    std::uint32_t shapeKinds = 0;
    std::string crash;
    const Question* question = nullptr;
};

/// Whether the case would pass if its chain declared single precision.
bool isRightForFloats(Case trial, CaseRunner& runner);

struct Shrinking {
    /// Whether a case may stand for the failure.
    std::function<bool(const Case&)> allows = [](const Case& /*trial*/) { return true; };

    /// Whether to go on, once it has the fewest shapes, to make its numbers round.
    std::function<bool(const Counterexample&)> isWorthRounding =
        [](const Counterexample& /*example*/) { return true; };
};

/// A simpler case with the same symptom, after a bounded number of tries: fewer shapes, frames and
/// runs, the chain as it was typed, rounder numbers, plainer kinds and fewer points. It never
/// brings in a zero size, or a shape that the chain does not accept. None if the result does not
/// fail in a new worker, which is where a saved scene is run.
std::optional<Counterexample> shrunk(const Counterexample& found, const Chain& typed,
                                     CaseRunner& runner, const Shrinking& shrinking = {});

struct Diagnosis {
    Message sentence; ///< What went wrong.
    Message expected; ///< The right answer, and how far apart or how deep the shapes are.

    /// What it depends on, or what would account for it. Each has been put to the test.
    std::vector<Message> clues;
};

Diagnosis diagnose(const Counterexample& example, const Chain& typed, CaseRunner& runner);

} // namespace colisa
