// A case that a chain fails, and how to tell whether two such failures are alike.
#pragma once

#include "check/case_runner.hpp"

namespace colisa {

/// A case, and how it goes wrong.
struct Counterexample {
    Case trial;
    Fault fault;
    bool isSlow = false; ///< It hangs, or takes long to fail, as when it runs out of memory.

    /// The kinds of the two shapes that the fault is about. It must be about a pair.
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

} // namespace colisa
