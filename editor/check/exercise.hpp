// The lessons' exercises, which `check` marks by a standard of their own.
#pragma once

#include "check/counterexample.hpp"

namespace colisa {

/// What an exercise asks beyond the attacks.
struct Grade {
    std::string key;
    Message title;
    bool passed;
    Message finding;
    std::optional<Counterexample> example{}; ///< If it failed, and a few shapes can show how.
};

struct Exercise {
    std::string key;
    std::uint32_t exactOn; ///< One kind.
    bool showsOtherKinds;  ///< Whether an answer is shown any others that it takes.
    Grade (*grade)(const Chain& chain, double timeout, Progress& progress);
    double gradeWeight; ///< The share of its score that a submission loses by failing that.

    /// The summary by which a detector says that it is an answer to this exercise.
    std::string summary() const { return "Exercise: " + key; }

    /// The chain as this exercise judges it: asked about its kind, exact on it, and with none of
    /// the conventions that its author declared. Those that were assumed for it stay.
    Chain heldToIt(Chain chain) const;
};

std::vector<std::string> exerciseKeys();

/// The exercise with that key. If the key is empty, it is the one that the summary of the chain's
/// only link names, as in "Exercise: obb".
std::optional<Exercise> exerciseFor(const Chain& chain, const std::string& key);

} // namespace colisa
