#pragma once

#include "check/examiner.hpp"

namespace colisa {

/// A case, and how it goes wrong.
struct Witness {
    Case trial;
    Fault fault;
};

// Both return a simpler case with the same symptom, after a bounded number of tries. With
// `afresh`, each try has a worker of its own, which is slower.

/// Fewer shapes, frames and runs, and the chain as it was typed.
Witness withFewestShapes(Witness witness, const Chain& typed, Examiner& examiner, bool afresh);

/// Rounder numbers, plainer kinds and fewer points. It never brings in a zero size.
Witness withRoundestNumbers(Witness witness, Examiner& examiner, bool afresh);

} // namespace colisa
