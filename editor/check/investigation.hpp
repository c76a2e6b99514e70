// Turning the cases that failed into a short list of different failures.
#pragma once

#include "check/diagnosis.hpp"
#include "check/survey.hpp"

namespace colisa {

struct Failure {
    std::string attack; ///< The key of the one that found it.
    Counterexample example;
    Diagnosis diagnosis;
    std::string convention{}; ///< The key of one that would explain it; empty for a bug.

    /// The sentence, what was expected, and then the clues.
    Message explanation() const;

    /// With panes that show the fault, if its chain has no path in it.
    Scene scene() const;
};

/// Shrinks and explains up to `most` of the findings, which are of the chain `judged`. That is
/// `typed`, perhaps with more conventions. Each attack that has a finding is told its failure.
std::vector<Failure> investigate(const std::vector<Finding>& findings, const Chain& typed,
                                 const Chain& judged, std::size_t most,
                                 std::vector<AttackResult>& attacks, CaseRunner& runner);

/// Explains an example that has been shrunk already. It is shown as a failure of `typed` if it is
/// one, since that needs no `--assume` to repeat.
Failure explain(Counterexample example, const std::string& attack, const Chain& typed,
                CaseRunner& runner);

} // namespace colisa
