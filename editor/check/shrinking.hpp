// Making a failed case smaller and easier to read, while it still fails in the same way.
#pragma once

#include "check/counterexample.hpp"

namespace colisa {

struct ShrinkOptions {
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
                                     CaseRunner& runner, const ShrinkOptions& options = {});

} // namespace colisa
